import glossary from '@/content/en/glossary.json';
import * as messages from '@/content/en/messages';
import type { Texts } from '../catalog';

export const texts: Texts = { messages, glossary };

import glossary from '@/content/de/glossary.json';
import * as messages from '@/content/de/messages';
import type { Texts } from '../catalog';

export const texts: Texts = { messages, glossary };

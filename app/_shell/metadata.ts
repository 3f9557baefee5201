import type { Metadata, Viewport } from 'next';
import { pictureOf } from './paths';

export const SITE_METADATA: Metadata = { icons: { icon: { url: pictureOf('logo'), type: 'image/svg+xml' } } };
export const SITE_VIEWPORT: Viewport = { themeColor: '#15382a' };

export const pageMetadata = (title: string, description: string): Metadata => ({ title, description });

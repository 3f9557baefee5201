'use client';

import { deferred } from '@/app/_ui/layout/on-demand';

/** For a club's page, whose sheet can be read from the HTML before the Markdown parser arrives. */
export const DeferredSheetView = deferred(async () => (await import('./SheetView')).SheetView);

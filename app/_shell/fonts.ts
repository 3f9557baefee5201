import localFont from 'next/font/local';

// Through next/font, which preloads them and sizes the fallback to match, so that text does not jump when they arrive.
const display = localFont({
  src: '../../node_modules/@fontsource/young-serif/files/young-serif-latin-400-normal.woff2',
  variable: '--young-serif',
  adjustFontFallback: 'Times New Roman',
});

const text = localFont({
  src: [
    { path: '../../node_modules/@fontsource/source-sans-3/files/source-sans-3-latin-400-normal.woff2', weight: '400' },
    { path: '../../node_modules/@fontsource/source-sans-3/files/source-sans-3-latin-600-normal.woff2', weight: '600' },
  ],
  variable: '--source-sans',
});

/** The class for `<html>`. */
export const FONTS = `${display.variable} ${text.variable}`;

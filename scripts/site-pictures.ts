// Draws the app's icons and the link preview into public/, to be committed: npx tsx scripts/site-pictures.ts
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { logoSvg, pictureSvg } from '@/app/_game/cards/art';
import { FELT, PAPER, YELLOW } from '@/app/_game/cards/art/palette';
import { parseCards } from '@/lib/engine';
import { findChromium } from './chromium';

const FONT = readFileSync('node_modules/@fontsource/young-serif/files/young-serif-latin-400-normal.woff2', 'base64');
const STYLE = `@font-face{font-family:Display;src:url(data:font/woff2;base64,${FONT})}
  body{margin:0;height:100vh;display:grid;place-items:center;overflow:hidden;font-family:Display}`;

const image = (svg: string, style: string): string =>
  `<img style="${style}" src="data:image/svg+xml,${encodeURIComponent(svg)}">`;

/** A phone cuts its own shape out of a full square, so the signs keep away from the edge. */
const squareIcon = (percent: number): string =>
  `<body style="background:${FELT}">${image(logoSvg(), `width:${percent}vw`)}`;

// Centred and without a sentence: messengers crop it to a square, and both languages share it.
function preview(): string {
  const fan = parseCards('LO EK HA SU S6').map((card, index) =>
    image(
      pictureSvg('tell', card),
      `position:absolute;left:500px;top:215px;width:200px;transform-origin:50% 190%;rotate:${(index - 2) * 13}deg;filter:drop-shadow(0 4px 8px #0008)`,
    ),
  );
  return `<body style="background:radial-gradient(#2a644c,${FELT} 60%,#15382a);box-shadow:inset 0 -10px ${YELLOW}">
    <div style="position:absolute;top:20px;font-size:124px;color:${PAPER}">Watten</div>${fan.join('')}`;
}

const PICTURES: [file: string, width: number, height: number, html: string][] = [
  ['icon-192.png', 192, 192, image(logoSvg(), 'width:100vw')],
  ['icon-512.png', 512, 512, image(logoSvg(), 'width:100vw')],
  ['icon-maskable.png', 512, 512, squareIcon(66)],
  ['icon-apple.png', 180, 180, squareIcon(88)],
  ['preview.jpg', 1200, 630, preview()],
];

const browser = await chromium.launch({ executablePath: findChromium() });
try {
  for (const [file, width, height, html] of PICTURES) {
    const page = await browser.newPage({ viewport: { width, height } });
    await page.setContent(`<!doctype html><style>${STYLE}</style>${html}`);
    await page.evaluate('document.fonts.ready');
    await page.screenshot({ path: `public/${file}`, omitBackground: file.endsWith('.png') });
  }
} finally {
  await browser.close();
}

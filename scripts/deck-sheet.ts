// Renders contact sheets of the deck, to be judged by eye: npx tsx scripts/deck-sheet.ts OUTDIR
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { backSvg, faceSvg, logoSvg, suitSvg } from '@/app/_game/cards/art';
import { FELT, PAPER } from '@/app/_game/cards/art/palette';
import { ALL_CARDS, type Rank, rankOf, RANKS, suitOf, SUITS } from '@/lib/engine';
import { findChromium } from '@/scripts/chromium';

function image(svg: string, width: number): string {
  return `<img width="${width}" src="data:image/svg+xml,${encodeURIComponent(svg)}">`;
}

function grid(images: string[], columns: number, background = FELT): string {
  const layout = `display:grid;grid-template-columns:repeat(${columns},auto);place-items:center;gap:8px;padding:12px`;
  return `<div style="${layout};background:${background}">${images.join('')}</div>`;
}

function deck(width: number): string {
  const cards = SUITS.flatMap((suit) => ALL_CARDS.filter((card) => suitOf(card) === suit));
  return grid(
    cards.map((card) => image(faceSvg(card), width)),
    RANKS.length,
  );
}

function closeUp(...ranks: Rank[]): string {
  const cards = ranks.flatMap((rank) => ALL_CARDS.filter((card) => rankOf(card) === rank));
  return grid(
    cards.map((card) => image(faceSvg(card), 440)),
    SUITS.length,
  );
}

function backAndIcons(background: string): string {
  const signs = [20, 96].flatMap((width) => SUITS.map((suit) => image(suitSvg(suit), width)));
  const images = [image(backSvg(), 200), image(backSvg(), 64), ...signs, image(logoSvg(), 32), image(logoSvg(), 160)];
  return grid(images, images.length, background);
}

const SHEETS: Record<string, string> = {
  large: deck(200),
  small: deck(64),
  grey: `<div style="filter:grayscale(1)">${deck(64)}</div>`,
  'sau-koenig': closeUp('A', 'K'),
  'ober-unter': closeUp('O', 'U'),
  numbers: closeUp('10', '6'),
  'back-icons': backAndIcons(FELT) + backAndIcons(PAPER),
};

async function render(directory: string): Promise<void> {
  mkdirSync(directory, { recursive: true });
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage({ viewport: { width: 2000, height: 1500 } });
    for (const [name, html] of Object.entries(SHEETS)) {
      const path = join(directory, `${name}.png`);
      await page.setContent(`<main style="width:max-content">${html}</main>`);
      await page.locator('main').screenshot({ path });
      console.log(path);
    }
  } finally {
    await browser.close();
  }
}

const directory = process.argv[2];
if (directory === undefined) {
  console.error('Usage: npx tsx scripts/deck-sheet.ts OUTDIR');
  process.exitCode = 2;
} else {
  render(directory).catch((error: unknown) => {
    console.error(error);
    process.exitCode = 1;
  });
}

// Renders contact sheets of a deck, to be judged by eye: npx tsx scripts/deck-sheet.ts PATTERN OUTDIR
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { pictureSvg } from '@/app/_game/cards/art';
import { FELT, PAPER } from '@/app/_game/cards/art/palette';
import type { PictureName } from '@/app/_platform/pattern/pictures';
import { ALL_CARDS, type Rank, rankOf, RANKS, suitOf, SUITS } from '@/lib/engine';
import { PATTERNS, isPattern, type Pattern } from '@/lib/storage/patterns';
import { findChromium } from '@/scripts/chromium';

function sheetsOf(pattern: Pattern): Record<string, string> {
  function grid(names: readonly PictureName[], width: number, columns: number, background = FELT): string {
    const images = names.map(
      (name) => `<img width="${width}" src="data:image/svg+xml,${encodeURIComponent(pictureSvg(pattern, name))}">`,
    );
    const layout = `display:grid;grid-template-columns:repeat(${columns},auto);place-items:center;gap:8px;padding:12px`;
    return `<div style="${layout};background:${background}">${images.join('')}</div>`;
  }
  const bySuit = SUITS.flatMap((suit) => ALL_CARDS.filter((card) => suitOf(card) === suit));
  const deck = (width: number): string => grid(bySuit, width, RANKS.length);
  const closeUp = (...ranks: Rank[]): string =>
    grid(
      ranks.flatMap((rank) => ALL_CARDS.filter((card) => rankOf(card) === rank)),
      440,
      SUITS.length,
    );
  return {
    large: deck(200),
    small: deck(64),
    grey: `<div style="filter:grayscale(1)">${deck(64)}</div>`,
    'sau-koenig': closeUp('A', 'K'),
    'ober-unter': closeUp('O', 'U'),
    numbers: closeUp('10', '6'),
    'back-signs': grid(['back', ...SUITS], 200, 5) + grid(['back', ...SUITS], 20, 5, PAPER),
  };
}

async function render(pattern: Pattern, directory: string): Promise<void> {
  mkdirSync(directory, { recursive: true });
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage({ viewport: { width: 2000, height: 1500 } });
    for (const [name, html] of Object.entries(sheetsOf(pattern))) {
      const path = join(directory, `${name}.png`);
      await page.setContent(`<main style="width:max-content">${html}</main>`);
      await page.locator('main').screenshot({ path });
      console.log(path);
    }
  } finally {
    await browser.close();
  }
}

const [pattern, directory] = process.argv.slice(2);
if (isPattern(pattern) && directory) {
  await render(pattern, directory);
} else {
  console.error(`Usage: npx tsx scripts/deck-sheet.ts ${PATTERNS.join('|')} OUTDIR`);
  process.exitCode = 2;
}

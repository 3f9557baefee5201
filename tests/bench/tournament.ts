import { READY_MODES } from '@/lib/house/tournament-mode';
import { TOURNAMENTS } from '@/lib/tournament/store';
import { deskWith } from '../unit/tournament/evenings';
import { withBuiltSite } from './built-site';

const SIZES = [128, 1280];

function spread(times) {
  times.sort((a, b) => a - b);
  return `median ${Math.round(times[times.length >> 1])} ms, slowest ${Math.round(times.at(-1))} ms`;
}

function drawTimes(size, mode, rounds) {
  const desk = deskWith(size, mode);
  return Array.from({ length: rounds }, () => {
    const start = performance.now();
    desk.draw();
    return performance.now() - start;
  });
}

/** From submitting the form to the frame after it. */
const timeSubmit = (form) =>
  new Promise((resolve) => {
    const start = performance.now();
    form.requestSubmit();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now() - start);
    requestAnimationFrame(() => port2.postMessage(null));
  });

async function timeLastRound(page, size) {
  const { saved } = deskWith(size, { rounds: 4 }).draw().play().draw().play().draw().play();
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto('/cards/logo.svg');
  const stored = JSON.stringify({ version: TOURNAMENTS.version, data: [saved] });
  await page.evaluate((entry) => localStorage.setItem(...entry), [TOURNAMENTS.key, stored]);
  await page.goto(`/de/tournament/#${saved.id}/rounds`);
  const draw = await page.locator('form').evaluate(timeSubmit);
  await page.locator('[name=table]').focus();
  const saves = [];
  for (let slip = 0; slip < 20; slip++) {
    await page.keyboard.type('\n\n4\n7\n\n\n9');
    saves.push(await page.locator('form').last().evaluate(timeSubmit));
  }
  await page.getByText('Zuletzt: Ergebnis von Tisch 20').waitFor();
  const kilobytes = Math.round(stored.length / 1000);
  console.log(
    `${size} pairs in the page, round 4: draw ${Math.round(draw)} ms; a result ${spread(saves)}; ${kilobytes} kB`,
  );
}

/** The draw alone, then the draw and twenty slips in the built site. At 14 pairs the draw has to look ahead. */
export async function benchTournament() {
  for (const size of [14, ...SIZES]) {
    const [drawn, groups] = [drawTimes(size, { rounds: 12 }, 12), drawTimes(size, READY_MODES.groups, 7)];
    console.log(`${size} pairs: 12 drawn rounds ${spread(drawn)}; groups ${spread(groups)}`);
  }
  await withBuiltSite(async (newPage) => {
    for (const size of SIZES) await timeLastRound(await newPage(), size);
  });
}

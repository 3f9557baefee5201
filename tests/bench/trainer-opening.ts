import { pick, seededRandom } from '@/lib/engine';
import { THEMES } from '@/lib/learning/puzzles/puzzle';
import { keyOfAttempt } from '@/lib/learning/training/attempt';
import { withAttempt } from '@/lib/learning/training/record-attempt';
import { BIDS, TRAINING } from '@/lib/learning/training/training';
import { withBuiltSite } from './built-site';

const OPENINGS = 9;
const PAGES = { '/de/trainer/hold/': '[data-scenario]', '/de/trainer/dashboard/': '[data-dashboard]' };

function attemptsOf(count) {
  const random = seededRandom(count);
  return Array.from({ length: count }, (_, index) => ({
    at: Date.UTC(2025, 0, 1) + index * 600_000,
    puzzle: random().toString(36).slice(2),
    theme: pick(THEMES, random),
    difficulty: 1500,
    idea: pick(BIDS, random),
    right: random() < 0.7,
    hinted: false,
    setting: 'drill',
  }));
}

const fillStorage = ({ key, summary, log }) =>
  new Promise((resolve) => {
    localStorage.setItem(key, JSON.stringify({ version: 2, data: summary }));
    const opening = indexedDB.open('watten');
    opening.addEventListener('upgradeneeded', () => opening.result.createObjectStore('attempts'));
    opening.addEventListener('success', () => {
      const transaction = opening.result.transaction('attempts', 'readwrite');
      for (const [id, data] of JSON.parse(log)) transaction.objectStore('attempts').put({ version: 1, data }, id);
      transaction.addEventListener('complete', () => resolve(null));
    });
  });

/** The median time from navigation to content, in the built site. */
export const benchTrainerOpening = () =>
  withBuiltSite(async (newPage) => {
    const players = [];
    for (const count of [5000, 50_000]) {
      const page = await newPage();
      const attempts = attemptsOf(count);
      const summary = attempts.reduce(withAttempt, TRAINING.empty);
      await page.goto('/de/');
      await page.evaluate(fillStorage, {
        key: TRAINING.key,
        summary,
        log: JSON.stringify(attempts.map((each) => [keyOfAttempt(each), each])),
      });
      players.push({ count, page, stored: JSON.stringify({ version: 2, data: summary }) });
    }
    for (const [path, content] of Object.entries(PAGES)) {
      const times = players.map(() => []);
      for (let opening = 0; opening < OPENINGS; opening++) {
        for (const [index, { page, stored }] of players.entries()) {
          // The summary is put back each time, so that the bank does not run dry.
          await page.goto('/404.html');
          await page.evaluate(([key, text]) => localStorage.setItem(key, text), [TRAINING.key, stored]);
          await page.goto(path, { waitUntil: 'commit' });
          times[index].push(
            await (
              await page.waitForFunction((selector) => document.querySelector(selector) && performance.now(), content)
            ).jsonValue(),
          );
        }
      }
      console.log(
        path,
        players
          .map(
            ({ count }, index) =>
              `${count} attempts: ${Math.round(times[index].sort((a, b) => a - b)[OPENINGS >> 1])} ms`,
          )
          .join(', '),
      );
    }
  });

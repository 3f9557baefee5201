import { expect, it } from 'vitest';
import { seededRandom } from '@/lib/engine';
import { PARTIE_LINK, withNextGame, withStep } from '@/lib/play/practice/record';
import { narrate } from '@/lib/play/review/narration';
import { isOwnGame, openPartie, replaysOf } from '@/lib/play/review/replay';
import { writeLink } from '@/lib/storage/link';
import { createSpeaker } from '@/lib/language';
import { messagesFor } from '@/lib/language/catalog';
import { auditedPartien } from '../practice/audit';
import { THREE_TRICKS, recordOf } from './examples';

const finished = recordOf(`schlag:8 trumpf:L ${THREE_TRICKS}`);
const running = withStep(withNextGame(finished, seededRandom(1)), 'cut:7');
const open = (record) => openPartie(writeLink(PARTIE_LINK, record));

function told(replay, locale) {
  const { say } = createSpeaker(locale, messagesFor(locale));
  return replay.steps.map((_, index) => say(narrate(replay, index + 1)));
}

it('leaves an unfinished game out', () => {
  expect(open(running).replays.map(({ steps }) => steps)).toEqual([finished.games[0].steps]);
  expect(open(recordOf('schlag:8')).replays).toEqual([]);
});

it('names the fault of a link, or the game and step that break a rule', () => {
  expect(openPartie(writeLink(PARTIE_LINK, finished).slice(0, -9))).toEqual({ fault: 'cut-off' });
  expect(open({ ...finished, games: [] })).toEqual({ fault: 'damaged' });
  expect(open(withStep(running, 'HK'))).toMatchObject({
    game: 2,
    broken: { step: 2, refusal: { code: 'step-not-now' } },
  });
});

it('knows its own games, also once the Partie has gone on', () => {
  expect(isOwnGame(running, open(finished).record, 0)).toBe(true);
  expect(isOwnGame(null, finished, 0)).toBe(false);
  expect(isOwnGame({ ...finished, startedAt: 2 }, finished, 0)).toBe(false);
  expect(isOwnGame(recordOf('schlag:8'), finished, 0)).toBe(false);
});

it('tells a game in words', () => {
  const line = 'ask:wechsel agree schlag:U trumpf:H 2:signs:2:HU HK H7 HU HO 0:raise 3:go';
  expect(told(replaysOf(recordOf(line, { preset: 'bayern' }))[0], 'de')).toEqual([
    'Dein Partner hebt ab, dann wird gegeben.',
    'Du bittest um Schlagwechsel.',
    'Der Gegner rechts ist einverstanden: Der Geber bestimmt den Schlag.',
    'Der Gegner rechts sagt Unter als Schlag an.',
    'Du sagst Herz als Trumpf an.',
    'Dein Partner deutet den Herz-Unter, dazu 2 Linke.',
    'Du spielst den Herz-König.',
    'Der Gegner links spielt den Herz-Siebener.',
    'Dein Partner spielt den Herz-Unter.',
    'Der Gegner rechts spielt den Herz-Ober. Der Stich gehört dir.',
    'Du schaffst aus: „Drei!“',
    'Der Gegner rechts gibt auf. Ihr schreibt 2.',
  ]);
});

it('has a sentence in each language for every step under random rules', () => {
  const maschine = recordOf('schlag:8 trumpf:L 0:maschine', { preset: 'bayern' });
  for (const replay of [maschine, ...auditedPartien(8)].flatMap(replaysOf))
    for (const sentence of [...told(replay, 'de'), ...told(replay, 'en')])
      expect(sentence).toMatch(/^[A-Z][^[\]{}]+([.?]|[.!?][“”])$/);
});

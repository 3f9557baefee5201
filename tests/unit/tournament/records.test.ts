import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { READY_MODES } from '@/lib/house/tournament-mode';
import { createSpeaker } from '@/lib/language';
import { messagesFor } from '@/lib/language/catalog';
import { readTournamentFile, writeTournamentFile } from '@/lib/tournament/file';
import { readSlip } from '@/lib/tournament/results';
import { publishedOf, standingsOf } from '@/lib/tournament/standings';
import { standingsCsv } from '@/lib/tournament/standings-csv';
import { readStandingsLink, standingsLink } from '@/lib/tournament/standings-link';
import { receive, redo, tournamentOf, undo } from '@/lib/tournament/store';
import { empty, merged } from '../backup/devices';
import { causeOf, deskWith, slipOf } from './evenings';

const bytesOf = (text) => new TextEncoder().encode(text);

describe('a slip', () => {
  const { now } = deskWith(2);
  const read = (text, round = {}) => readSlip(now, round, slipOf(text));

  test('needs only the losers’ points', () =>
    expect(read(':8 0: 15:13z').partien).toEqual([
      { score: [15, 8] },
      { score: [0, 15] },
      { score: [15, 13], zruckschneider: true },
    ]));

  test.each([
    ['14:12', 'nobody-won'],
    ['15:15', 'both-won'],
    ['16:12', 'overshoot'],
    ['51:8', 'far-too-high'],
    ['15:', 'loser-missing'],
    [':', 'partie-missing'],
    ['15:-2', 'not-points'],
    ['15:1e1', 'not-points'],
    ['15:12z', 'no-zruckschneider'],
  ])('with %s is refused: %s', (text, cause) => expect(causeOf(() => read(text))).toBe(cause));

  test('of a final may end once it is decided', () => {
    expect(read(':8 :9 :', { bracket: [1, 2] }).partien).toHaveLength(2);
    expect(causeOf(() => read(':8 9: :', { bracket: [1, 2] }))).toBe('partie-missing');
  });
});

test('every step can be undone and redone', () => {
  let { saved } = deskWith(9, READY_MODES.knockout).finish();
  const [end, steps] = [tournamentOf(saved), saved.log.length];
  for (let step = 0; step <= steps; step++) saved = undo(saved);
  expect(tournamentOf(saved)).toMatchObject({ pairs: [], rounds: [] });
  for (let step = 0; step <= steps; step++) saved = redo(saved);
  expect(tournamentOf(saved)).toEqual(end);
});

describe('a file', () => {
  const { saved } = deskWith(7, READY_MODES.final).finish();
  const text = writeTournamentFile(saved);

  test('comes back whole', () => expect(readTournamentFile(bytesOf(`\ufeff${text}`))).toEqual(saved));

  test('and a link of the first format keep their standings', () => {
    const { file, link } = JSON.parse(readFileSync('tests/fixtures/formats/tournament-1.json', 'utf8'));
    const { listings } = standingsOf(tournamentOf(readTournamentFile(bytesOf(JSON.stringify(file)))));
    expect(listings[0].rows).toHaveLength(9);
    expect(listings).toMatchObject(readStandingsLink(link).data.listings);
  });

  test.each([
    ['file-damaged', text.slice(0, -40)],
    ['file-damaged', text.replace(/"pairs":\[\d+,/, '"pairs":[99,')],
    ['file-damaged', text.replace('"table":0', '"table":70')],
    ['file-newer', text.replace('"version":1', '"version":2')],
    ['file-is-backup', '{"watten":"backup"}'],
    ['file-foreign', 'Nr.;Spieler 1'],
  ])('is refused: %s', (cause, damaged) => expect(causeOf(() => readTournamentFile(bytesOf(damaged)))).toBe(cause));
});

describe('between two devices', () => {
  const started = () => deskWith(4).draw();
  const [early, later, other] = [started(), started().type(0, ':1 :2 :3'), started().type(1, ':4 :5 :6')].map(
    ({ saved }) => saved,
  );

  test('the one that was carried on wins, whichever arrives', () => {
    expect(receive([early], later)).toMatchObject({ as: 'continued', all: [later] });
    expect(receive([later], early)).toMatchObject({ as: 'known', all: [later] });
  });

  test('both stay if both went on, and a backup brings them only once', async () => {
    const holding = (tournaments) => ({ ...empty, stored: { ...empty.stored, tournaments } });
    const once = await merged(holding([later]), holding([other]));
    expect(once.stored.tournaments).toEqual([{ ...other, id: 'abc~2' }, later]);
    expect(once.outcome.twice).toEqual({ tournaments: 1 });
    expect((await merged(once, holding([other]))).stored).toEqual(once.stored);
  });
});

describe('standings', () => {
  test('go into a CSV for German Excel, where a formula stays text', () => {
    const desk = deskWith(2, { partien: 1, tieBreaks: ['difference', 'ratio'] }).round([1, 2, '15:12']);
    desk.do({ did: 'rename', pair: { number: 1, players: ['=1+1', 'Müller; "Sepp"'] } });
    desk.do({ did: 'rename', pair: { number: 2, players: ['@Resi', '-Toni'] } });
    expect(standingsCsv(standingsOf(desk.now), createSpeaker('de', messagesFor('de'))).split('\r\n')).toEqual([
      '\ufeffPlatz;Nr.;Spieler 1;Spieler 2;Siege;Differenz;Verhältnis;Punkte;Gegenpunkte;Bei Gleichstand',
      `1;1;"'=1+1";"Müller; ""Sepp""";1;3;1,250;15;12;`,
      `2;2;"'@Resi";"'-Toni";0;-3;0,800;12;15;`,
    ]);
  });

  test('carry the day of the evening, not that on which it was set up', () => {
    const heldAt = Date.UTC(2027, 0, 5, 12);
    expect(publishedOf(deskWith(2).do({ did: 'day', heldAt }).saved).startedAt).toBe(heldAt);
  });

  test('go into a link, of which a QR code takes the top', () => {
    const standings = publishedOf(deskWith(128).draw().play().saved);
    const whole = readStandingsLink(standingsLink(standings).fragment).data;
    expect(standings.listings).toMatchObject(whole.listings);
    const { fragment, top } = standingsLink(standings, 800);
    expect(fragment.length).toBeLessThanOrEqual(800);
    expect(readStandingsLink(fragment).data).toEqual({
      ...whole,
      isShortened: true,
      listings: [{ group: null, rows: whole.listings[0].rows.slice(0, top) }],
    });
  });
});

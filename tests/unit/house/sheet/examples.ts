import { PRESET_SETS } from '@/lib/house/rule-set';
import { withSetting } from '@/lib/engine';

export const setOf = (base, settings = {}, rest = {}) => ({
  ...PRESET_SETS[base],
  rules: Object.entries(settings).reduce((all, [key, value]) => withSetting(all, key, value), PRESET_SETS[base].rules),
  decided: Object.keys(settings),
  ...rest,
});

const penalty = (offence, more = {}) => ({ offence, points: 2, mode: 'credit', then: 'redeal', ...more });
const date = '2026-12-24';

/** Six tables whose sheets need settings, penalties, signs, names and clauses. */
export const SHEETS = {
  A: setOf(
    'bayern',
    { kritische: ['HK', 'S7', 'E7'], target: 13, 'gespannt.effect': 'fixed', streng: true },
    {
      name: 'Preiswatten beim Wirt',
      date,
      penalties: ['Vergeben', 'Überbieten', 'Gespannt ausschaffen'].map((offence) => penalty(offence)),
      clauses: [
        { text: 'Es wird **einmal** abgehoben. Eine Karte vom Stock liegt offen.' },
        { text: 'Punkte werden nur gutgeschrieben. Nach dem nächsten Abheben wird nichts mehr geschrieben.' },
        { text: 'Bei Gleichstand entscheidet eine Partie bis 5.' },
      ],
    },
  ),
  B: setOf(
    'bayern',
    { deck: 32, 'follow.when': 'rechte-first-trick', maschine: true, schlecken: true },
    {
      name: 'Wattfreunde Oberland',
      date,
      names: { maxi: 'Max', belli: 'Belle', spitz: 'Soacher' },
      penalties: [penalty('Jeder Verstoß', { mode: 'deduct' })],
      signals: [
        { sign: 'Rechts zwinkern', means: 'Belle' },
        { sign: 'Links zwinkern', means: 'Soacher' },
      ],
      clauses: [
        { text: 'Alle geben zu; der Partner des Ausspielers muss keine Kritische hergeben.', replaces: 'follow.who' },
        {
          text: 'Der Abheber darf eine Kritische behalten, der Geber die nächste; eine dritte bleibt.',
          replaces: 'schlecken',
        },
        { text: 'Überstechen muss niemand.' },
      ],
    },
  ),
  C: setOf(
    'tirol',
    { deck: 33, weli: 'trumpf', kritische: [], target: 11, schoenere: true },
    {
      name: 'Tiroler Liga',
      date,
      penalties: ['In den Stock schauen', 'Zu früh schauen', 'Zurückgegebene Karten nicht einmischen'].map((offence) =>
        penalty(offence),
      ),
    },
  ),
  D: setOf(
    'suedtirol',
    { target: 15, 'bidding.max': 'none', deuten: 'one-look' },
    {
      name: 'Preiswatten der Freiwilligen Feuerwehr',
      date,
      penalties: ['Stich nicht umgedreht', 'Karte zurückgenommen'].map((each) => penalty(each, { then: 'continue' })),
      clauses: [
        { text: 'Schönere können nach der Ansage vereinbart werden, für alle vier.', replaces: 'schoenere' },
        { text: 'Jeder Stich wird vor dem nächsten Ausspielen umgedreht. Eine sichtbare Karte gilt als gespielt.' },
        { text: 'Auf dem Block wird nichts radiert.' },
      ],
    },
  ),
  E: setOf(
    'ladinisch',
    {
      guter: true,
      weli: 'trumpf',
      'follow.who': 'announcers',
      'follow.mayKeep': ['guter', 'rechte'],
      'gespannt.mayCounter': false,
    },
    {
      name: 'Ladinisch-Verband',
      date,
      names: { gespannt: 'gestrichen' },
      penalties: [penalty('Vergeben', { points: 0 })],
      clauses: [{ text: 'Gespielt wird bis 11, im Turnier bis 15 oder 18.', replaces: 'target' }],
    },
  ),
  F: setOf(
    'bayern',
    { 'gespannt.effect': 'hold-or-go', 'gespannt.value': 4, 'bidding.max': 4, maschine: true },
    { name: 'Familienrunde', date, clauses: [{ text: 'Eine Frage an den Partner ist erlaubt.' }] },
  ),
};

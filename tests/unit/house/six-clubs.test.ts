import { describe, expect, it } from 'vitest';
import { clausesOf, replacedIn } from '@/lib/house/clauses';
import { allRowsOf } from '@/lib/house/sheet/rows';
import { createSpeaker } from '@/lib/language';
import { messagesFor } from '@/lib/language/catalog';
import { setOf } from './file-examples';

const { say } = createSpeaker('en', messagesFor('en'));

/** Six published sheets, as a secretary would enter them. `says` must come from settings, with no clause's help. */
const CLUBS = [
  {
    name: 'an inn’s tournament',
    file: `
base: bayern
target: 13
gespannt: { effect: fixed, value: 3 }
streng: ja
stockLook: offen
penalties:
  - { offence: Vergeben, points: 2 }
  - { offence: Überbieten, points: 2 }
  - { offence: Gespannt ausschaffen, points: 2 }
tournament: { lastResort: playoff, playoffTarget: 5 }
clauses:
  - Es wird einmal abgehoben. Nach dem nächsten Abheben wird nichts mehr geschrieben.`,
    says: [
      /reach 13/,
      /the game is worth 3/,
      /only after the announcement/,
      /stock lies face up/,
      /three and then two/,
    ],
    clauses: 1,
  },
  {
    name: 'a Bavarian club',
    file: `
base: bayern
deck: 32
follow: { when: Trumpf oder Kritisch }
maschine: ja
schlecken: ja
cut: { most: 2 }
names: { maxi: Max, belli: Belle, spitz: Soacher }
penalties: [{ offence: Jeder Verstoß, points: 2, mode: abziehen }]
signals: [{ sign: Rechts zwinkern, means: Belle }, { sign: Links zwinkern, means: Soacher }]
clauses:
  - { text: Der Partner des Ausspielers muss keine Kritische zugeben., replaces: follow.mayKeep }`,
    says: [/Trumpf oder Kritisch/, /nobody has to follow suit or to win/, /Maschine/, /A third stays/],
    clauses: 1,
    replaces: ['follow.mayKeep'],
  },
  {
    name: 'a Tyrolean league',
    file: `
base: tirol
deck: 33
weli: trumpf
kritische: keine
target: 11
schoenere: ja
stockLook: nein
penalties:
  - { offence: In den Stock schauen, points: 2 }
  - { offence: Zu früh schauen, points: 2 }
  - { offence: Zurückgegebene Karten nicht einmischen, points: 2 }`,
    says: [/is the lowest trump/, /both get five new cards/, /Nobody may look at the stock/],
    clauses: 0,
  },
  {
    name: 'a fire brigade’s Preiswatten',
    file: `
base: suedtirol
target: 15
bidding: { max: none }
deuten: one-look
schoenere: alle
penalties:
  - { offence: Stich vor dem nächsten Ausspielen nicht umgedreht, points: 2, then: continue }
  - { offence: Sichtbare Karte zurückgenommen, points: 2, then: continue }
clauses:
  - Eine sichtbare Karte gilt als gespielt.
  - Auf dem Block wird nichts radiert.`,
    says: [/no limit/, /each other’s cards once/, /After the announcement.*everyone gets new cards/],
    clauses: 2,
  },
  {
    name: 'a Ladinisch association',
    file: `
base: ladinisch
guter: ja
weli: trumpf
target: 11
follow: { who: announcers, mayKeep: [rechte, guter] }
gespannt: { mayCounter: nein }
penalties: [{ offence: Vergeben, points: 0 }]
clauses:
  - Im Turnier wird bis 15 oder 18 gespielt.`,
    says: [/Only Vorhand and Geber have to follow/, /may keep back/, /gespannt may not raise\./],
    clauses: 1,
  },
  {
    name: 'a family’s mixed rules',
    file: `
base: bayern
maschine: ja
gespannt: { effect: hold-or-go, value: 4 }
bidding: { max: 4 }
talk: [can-you]`,
    says: [/plays for 4/, /more than 4 points/, /ask/],
    clauses: 0,
  },
];

describe.each(CLUBS)('the sheet of $name', ({ file, says, clauses, replaces = [] }) => {
  it('needs a clause only for conduct, a tournament or an oddity', () => {
    const set = setOf(file);
    const sheet = say(allRowsOf(set).flatMap((row) => row.line ?? []));
    for (const sentence of says) expect(sheet).toMatch(sentence);
    expect([clausesOf(set).length, replacedIn(set)]).toEqual([clauses, replaces]);
  });
});

import { addRow, beginRules, openSheet, openStep, pick, reach, stepTo } from './editing';
import { expect, test } from './fixtures';

const CREDITED = 'Die Gegner schreiben 2.';

/** Between them these use each kind of control. `says` must be on the printed sheet; `never` would contradict it. */
const CLUBS = [
  {
    name: 'Wattverein Oberland',
    base: 'bayern',
    answers: {
      Karten: { deck: 32, maschine: true, schlecken: true },
      Zugeben: { 'follow.when': 'rechte-first-trick' },
    },
    penalties: [{ offence: 'Jeder Regelverstoß', mode: 'deduct' }],
    signals: { 'Rechts zwinkern': 'Belle', 'Links zwinkern': 'Soacher' },
    names: { Maxi: 'der Max', Belli: 'der Belle', Spitz: 'der Soacher' },
    clauses: [
      ['Überstechen muss niemand.'],
      ['Alle geben zu, nur muss der Partner des Ausspielers keine Kritische hergeben.', 'follow.mayKeep'],
      ['Der Abheber darf eine Kritische behalten, der Geber die nächste. Die dritte bleibt liegen.', 'schlecken'],
    ],
    says: [
      'mit 32 Karten',
      'der Soacher (Eichel-Siebener)',
      'Trumpf oder Kritisch',
      'schreibt sofort 2',
      'verliert 2 Punkte',
    ],
    never: ['wieder der Abheber', 'muss einen davon zugeben', CREDITED],
  },
  {
    name: 'Ladinischer Wattverband',
    base: 'ladinisch',
    answers: {
      Karten: { deck: 33, guter: true, weli: 'trumpf' },
      Zugeben: { 'follow.when': 'trumpf-led', 'follow.who': 'announcers' },
      Punkte: { target: 11, 'gespannt.mayCounter': false },
    },
    penalties: [{ offence: 'Vergeben', points: 0 }],
    names: { gespannt: 'gestrichen' },
    clauses: [['Eine Partie geht bis 11, im Turnier bis 15 oder 18.', 'target']],
    says: [
      'den Guten und den Rechten zurückhalten',
      'Wer gestrichen ist, darf nicht',
      'Keine Strafpunkte. Es wird neu gegeben.',
    ],
    never: ['zuerst 11 Punkte', CREDITED],
  },
  {
    name: 'Familie Huber',
    base: 'bayern',
    answers: {
      Karten: { maschine: true },
      Punkte: { 'gespannt.effect': 'hold-or-go', 'gespannt.value': 4, 'bidding.max': 'number' },
    },
    penalties: [{ offence: 'Eine sichtbare Karte zurücknehmen', then: 'continue' }],
    clauses: [['Den Partner darf man einmal etwas fragen.']],
    says: [
      'mit 32 Karten',
      'Trumpf oder Kritisch',
      'schreibt sofort 2',
      'spielt um 4',
      `${CREDITED} Das Spiel geht weiter.`,
      'Kein Spiel geht um mehr als 4',
    ],
    never: ['ohne Obergrenze', 'spielt um 3'],
  },
];

async function enterPenalties(page, penalties) {
  await openStep(page, 'Strafen');
  for (const row of (await page.locator('[data-row]').all()).toReversed())
    await row.getByRole('button', { name: 'Entfernen' }).click();
  for (const { offence, points = 2, ...choices } of penalties) {
    const row = await addRow(page, 'Strafe');
    await row.getByLabel('Wofür?').fill(offence);
    await stepTo(row, points);
    for (const value of Object.values(choices)) await row.locator(`input[value="${value}"]`).check();
  }
}

async function enterWords(page, signals, names) {
  await openStep(page, 'Wörter');
  for (const [sign, means] of Object.entries(signals)) {
    const row = await addRow(page, 'Zeichen');
    await row.getByLabel('Was macht man?').fill(sign);
    await row.getByLabel('Was heißt das?').fill(means);
  }
  await page.getByText('Farben und Ausdrücke').click();
  for (const [usual, local] of Object.entries(names)) await page.getByLabel(usual, { exact: true }).fill(local);
}

for (const { name, base, answers, penalties, signals = {}, names = {}, clauses, says, never } of CLUBS) {
  test(`the sheet of "${name}" can be entered with nothing lost`, async ({ page }) => {
    await beginRules(page, name, base);
    for (const [step, settings] of Object.entries(answers)) {
      await openStep(page, step);
      for (const [key, value] of Object.entries(settings)) {
        if (key === 'target') await stepTo(await reach(page, key), value);
        else await pick(page, key, value);
      }
    }
    await enterPenalties(page, penalties);
    await enterWords(page, signals, names);
    await openStep(page, 'Zusätze');
    for (const [text, replaces] of clauses) {
      const row = await addRow(page, 'Zusatz');
      await row.getByLabel('Was gilt?').fill(text);
      if (replaces) await row.getByRole('combobox').selectOption(replaces);
    }

    await page.reload();
    const sheet = await openSheet(page);
    const written = [
      name,
      ...penalties.map(({ offence }) => `${offence}:`),
      ...Object.entries(signals).map(([sign, means]) => `${sign}: ${means}`),
      ...Object.values(names),
      ...clauses.map(([text]) => text),
    ];
    for (const text of [...written, ...says]) await expect(sheet).toContainText(text);
    for (const text of never) await expect(sheet).not.toContainText(text);
  });
}

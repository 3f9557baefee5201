import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LOCALES, tokenWriter } from '@/lib/language';
import { TEXTS, messagesFor } from '@/lib/language/catalog';
import { DIALECT_NAMES } from '@/lib/language/dialects';
import { STANDARD_FORMS } from '@/lib/language/de/club-verbs';

const NOUNS = 'Herz|Schell|Eichel|Laub|Sau|Weli|Maxi|Belli|Spitz|Rechten?|Linken?|Kritischen?|Guter|Guten';
const VERBS = STANDARD_FORMS.map(({ word, particle }) => {
  const anyCase = `[${word[0]}${word[0].toUpperCase()}]${word.slice(1)}`;
  return particle ? `${anyCase}(?: [^.,:;!?\\n]*)? ${particle}(?= *(?:[.,:;!?)\\n]|$)| und | oder )` : anyCase;
});
const UNMARKED = new RegExp(`(?<!\\p{L})(?:${NOUNS}|${VERBS.join('|')}|[Gg]espannt\\p{L}*)(?!\\p{L})`, 'gu');

/** The same words in another sense, and a word that is only quoted. */
const ORDINARY = /(nimmst|[Nn]ehmen) [^.]*Karten[^.]* auf|nimmt an, dass|Partie aufgeben|[„“]\p{L}+[“”]/gu;

/** An article outside the token would not follow a club's noun. In "der [HO]" it belongs to the Ober, which stays. */
const RENAMABLE_NOUN = String.raw`\[(?:[HSEL]A|A|weli|maxi|belli|spitz|rechte|guter|linke|kritisch|[HSEL](?!\]-))\]`;
const LOOSE_ARTICLE = {
  de: new RegExp(
    String.raw`(?<!\p{L})(?:d(?:er|ie|as|e[mns])|[kdms]?ein(?:e[mnrs]?)?|(?:eur|ihr|unser|jed|dies|welch)e[mnrs]?|euer|zu[mr]|beim|vom|im|am) (?:\p{Ll}{3,}e[mnrs]? )?${RENAMABLE_NOUN}`,
    'gu',
  ),
  en: /\ban? \[(?:[HSEL]\w{0,2}|A|weli|maxi|belli|spitz|rechte|guter|linke|kritisch)\]/g,
};

function faultsIn(text, locale) {
  const prose = text
    .replace(/<Usual.*?<\/Usual>|<[^>]*>|\*/g, '')
    .replace(/\{[\w]+, \w+,|[\w=]+ \{(?!\w+[,}])|[{}]/g, '')
    .replace(ORDINARY, '');
  const lowered = prose.replace(/(?<=^|[.!?:] )\p{Lu}/gmu, (letter) => letter.toLowerCase());
  const articles = LOOSE_ARTICLE[locale] ? lowered.match(LOOSE_ARTICLE[locale]) : [];
  return [...(prose.replace(/\[[^\]]*\]/g, '…').match(UNMARKED) ?? []), ...(articles ?? [])];
}

/** These tell what to type, or what a region plays, so they keep the standard words. */
const STANDARD_ON_PURPOSE = /^(file\.|region\.|editor\.signals\.means-example)/;

function textsIn(locale) {
  const folder = `content/${locale}/lessons`;
  const lessons = readdirSync(folder).map((file) => [file, readFileSync(`${folder}/${file}`, 'utf8')]);
  const glossary = Object.entries(TEXTS[locale].glossary).map(([id, { term, text }]) => [id, `${term}: ${text}`]);
  return [...Object.entries(messagesFor(locale)), ...lessons, ...glossary].filter(
    ([name]) => !STANDARD_ON_PURPOSE.test(name),
  );
}

test.each(LOCALES)('in %s, every word that a club may rename is in a token', (locale) => {
  const faults = textsIn(locale).flatMap(([name, text]) => faultsIn(text, locale).map((word) => `${name}: ${word}`));
  expect(faults).toEqual([]);
});

// "Gehen" has no participle that fits after "haben", so [aufgegeben] would stay as it is.
test('no German text has a verb form that a region cannot put in its own words', () => {
  const [standard, tyrolean] = [tokenWriter('de'), tokenWriter('de', DIALECT_NAMES.tyrolean)];
  const tokens = textsIn('de').flatMap(([, text]) => text.match(/\[[^[\]]+\]/g) ?? []);
  const verbs = tokens.filter((token) =>
    STANDARD_FORMS.some(({ word }) => token.toLowerCase().split(/[[ \]]/)[1] === word),
  );
  expect(verbs).toContain('[aufgeben]');
  expect(verbs.filter((token) => tyrolean(token) === standard(token))).toEqual([]);
});

test.each([
  ['de', 'Gib **nie** auf, wenn ihr gespannt seid.', ['Gib nie auf', 'gespannt']],
  ['de', '{we, select, true {Ihr nehmt} other {Sie nehmen}} an.', ['nehmt Sie nehmen an']],
  ['de', '{call, select, go {Aufgeben} other {[Annehmen]}}', ['Aufgeben']],
  ['de', 'Die **[rechte]** sticht den [HO] und zwei Linke.', ['Linke', 'die [rechte]']],
  ['en', 'A [HA] beats the Weli.', ['Weli', 'a [HA]']],
])('finds what is unmarked in %s: %s', (locale, text, faults) => expect(faultsIn(text, locale)).toEqual(faults));

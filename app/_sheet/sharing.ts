import { pathOf, withBase } from '@/app/_shell/paths';
import { RULES_LINK, ruleSetSchema, type RuleSet } from '@/lib/house/rule-set';
import { writeLink } from '@/lib/storage/link';
import type { Locale, Speaker } from '@/lib/words';

/** What fits QR version 20. Printed 44 mm wide with its margin, each module is still 0.4 mm. */
export const LONGEST_QR_TEXT = 858;
/** Follows a shortened link's body. The link's reader passes over it. */
const SHORTENED = '.short';
const LONGEST_SHORT_NAME = 60;

export const isShortened = (fragment: string): boolean => fragment.endsWith(SHORTENED);

/** The reader's rule set without what only this device needs to know about it. */
export const withoutDeviceFields = (set: RuleSet): RuleSet => ruleSetSchema.parse(set);

const addressOf = (origin: string, locale: Locale, ...parts: string[]): string =>
  origin + withBase(pathOf(locale, ...parts));

export const sheetAddress = (origin: string, locale: Locale, set: RuleSet): string =>
  `${addressOf(origin, locale, 'rules', 'sheet')}#${writeLink(RULES_LINK, set)}`;

/**
 * Clauses say what was left out, so that the note survives adopting and sharing these rules,
 * and a sentence that the club replaced does not come back.
 */
function withoutClauses(set: RuleSet, { t }: Speaker): RuleSet {
  const replaced = new Set(set.clauses.flatMap(({ replaces }) => replaces ?? []));
  const standIns = [...replaced].map((replaces) => ({ text: t('sheet.short.replaced'), replaces }));
  return { ...set, clauses: [{ text: t('sheet.short.clause') }, ...standIns] };
}

export interface QrLink {
  address: string;
  shortened: boolean;
}

/** The fullest link that still makes a code that scans. */
export function qrLinkOf(origin: string, set: RuleSet, speaker: Speaker): QrLink {
  const whole = sheetAddress(origin, speaker.locale, set);
  if (whole.length <= LONGEST_QR_TEXT) return { address: whole, shortened: false };
  const short = withoutClauses(set, speaker);
  // No penalties at all: null would print the default ones in place of the club's.
  const bare = { ...short, penalties: set.penalties && [], signals: [], names: {} };
  const name = [...set.name].slice(0, LONGEST_SHORT_NAME).join('');
  const addresses = [short, { ...bare, name }, { ...bare, name: '' }].map(
    (each) => sheetAddress(origin, speaker.locale, each) + SHORTENED,
  );
  return { address: addresses.find(({ length }) => length <= LONGEST_QR_TEXT) ?? addresses[2], shortened: true };
}

const escapeAttribute = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

export const EMBEDS = ['sheet', 'puzzle'] as const;
export type Embed = (typeof EMBEDS)[number];

const HEIGHTS: Record<Embed, number> = { sheet: 900, puzzle: 820 };

export const embedAddress = (origin: string, locale: Locale, set: RuleSet, embed: Embed): string =>
  `${addressOf(origin, locale, 'embed', embed)}#${writeLink(RULES_LINK, set)}`;

/** The club's name, or the preset's. It never passes through a message, where noun tokens would be expanded. */
export const nameOf = (set: RuleSet, { t }: Speaker): string => set.name || t(`shell.preset.${set.base}`);

export function snippetOf(origin: string, set: RuleSet, embed: Embed, speaker: Speaker): string {
  const source = escapeAttribute(embedAddress(origin, speaker.locale, set, embed));
  const title = escapeAttribute(`${speaker.t(`sheet.embed.${embed}-title`)}: ${nameOf(set, speaker)}`);
  return `<iframe src="${source}" title="${title}" width="100%" height="${HEIGHTS[embed]}" style="border:0" loading="lazy"></iframe>`;
}

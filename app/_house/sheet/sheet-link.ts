import { pathOf, withBase } from '@/app/_platform/browser/paths';
import { RULES_LINK, ruleSetSchema, type RuleSet } from '@/lib/house/rule-set';
import { writeLink } from '@/lib/storage/link';
import type { Locale, Speaker } from '@/lib/language';

/** Follows a shortened link's body. The link's reader passes over it. */
export const SHORTENED = '.short';

export const isShortened = (fragment: string): boolean => fragment.endsWith(SHORTENED);

/** The reader's rule set without what only this device needs to know about it. */
export const withoutDeviceFields = (set: RuleSet): RuleSet => ruleSetSchema.parse(set);

/** A page that shows this rule set instead of the reader's, for `next/link`. */
export const linkWith = (set: RuleSet, locale: Locale, ...parts: string[]): string =>
  `${pathOf(locale, ...parts)}#${writeLink(RULES_LINK, set)}`;

export const sheetAddress = (origin: string, locale: Locale, set: RuleSet): string =>
  origin + withBase(linkWith(set, locale, 'rules', 'sheet'));

/** The path to a first Partie under these rules, for `next/link`. A club's fixed address needs no fragment. */
export const pathLink = (set: RuleSet, locale: Locale, home?: string): string =>
  home ? `${home}friday/` : linkWith(set, locale, 'friday');

const escapeAttribute = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

export const EMBEDS = ['sheet', 'puzzle'] as const;
export type Embed = (typeof EMBEDS)[number];

const HEIGHTS: Record<Embed, number> = { sheet: 900, puzzle: 820 };

export const embedAddress = (origin: string, locale: Locale, set: RuleSet, embed: Embed): string =>
  origin + withBase(linkWith(set, locale, 'embed', embed));

/** The club's name, or the preset's. It never passes through a message, where noun tokens would be expanded. */
export const nameOf = (set: RuleSet, { t }: Speaker): string => set.name || t(`shell.preset.${set.base}`);

export function snippetOf(origin: string, set: RuleSet, embed: Embed, speaker: Speaker): string {
  const source = escapeAttribute(embedAddress(origin, speaker.locale, set, embed));
  const title = escapeAttribute(`${speaker.t(`sheet.embed.${embed}-title`)}: ${nameOf(set, speaker)}`);
  return `<iframe src="${source}" title="${title}" width="100%" height="${HEIGHTS[embed]}" style="border:0" loading="lazy"></iframe>`;
}

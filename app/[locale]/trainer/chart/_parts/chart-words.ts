import { highRolesOf, type OwnKind } from '@/lib/coach/chart/hand-kinds';
import type { Cell } from '@/lib/coach/chart/chart';
import { stakesAt, type Spot } from '@/lib/coach/chart/spot';
import type { ChartAction } from '@/lib/coach/chart/spot-calls';
import { BLUFFS_UNDER } from '@/lib/coach/bidding/styles';
import { raisedValue, type Rules } from '@/lib/engine';
import { percent, type Speaker } from '@/lib/language';

const ACTIONS: Record<Spot['question'], ChartAction[]> = {
  raise: ['raise', 'bluff', 'wait', 'stay'],
  answer: ['hold', 'go'],
};

export interface ChartWords {
  caption: string;
  /** The spot's actions, boldest first. */
  actions: { action: ChartAction; name: string; means: string }[];
  kind: (kind: OwnKind) => string;
  hands: (cell: Cell) => string;
  share: (share?: number) => string;
}

/** Null if the bidding cannot get to this spot. */
export function chartWords({ t, name }: Speaker, rules: Rules, spot: Spot): ChartWords | null {
  const stake = stakesAt(rules, spot).find(({ value }) => value === spot.value);
  if (!stake) return null;
  const next = raisedValue(stake);
  const values = {
    value: spot.value,
    next,
    call: t('table.says.raise', { value: next }),
    bluff: percent(BLUFFS_UNDER),
  };
  const highRoles = highRolesOf(rules);
  // The space after the slash lets a narrow column break there.
  const high = highRoles.map(name).join('/\u200b');
  const middle = highRoles.includes('rechte') ? name('linke') : t('chart.middle');
  const kind = (each: OwnKind): string => t(`chart.kind.${each}`, { high, middle });
  return {
    caption: t('chart.caption', {
      ...values,
      question: stake.offer && stake.raisers.length === 0 ? 'gespannt' : spot.question,
    }),
    actions: ACTIONS[spot.question].map((action) => ({
      action,
      name: t(`chart.action.${action}`, values),
      means: t(`chart.means.${action}`, values),
    })),
    kind,
    hands: ({ own, partner }) =>
      t('chart.hands', { own: kind(own), shown: partner !== null, partner: partner ? kind(partner) : '' }),
    share: (share = 0) => t('chart.percent', { percent: Math.abs(percent(share)) }),
  };
}

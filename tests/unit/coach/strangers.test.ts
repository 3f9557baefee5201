import { expect, test } from 'vitest';
import { situationOf } from '@/lib/coach/advice/study';
import { STRANGERS, guiseOfStrong } from '@/lib/coach/bidding/strangers';
import { Deals } from '@/lib/coach/sampling/deals';
import { planOf } from '@/lib/coach/sampling/plan';
import { MIDDLING, positionOf } from './examples';

const nameOf = ({ stranger }) =>
  Object.keys(STRANGERS).find((name) => STRANGERS[name].style === stranger?.read.style) ?? 'as named';

function sharesOf(draws) {
  const total = draws.reduce((sum, { weight }) => sum + weight, 0);
  const shares = { quiet: 0, eager: 0, reckless: 0, 'as named': 0 };
  for (const draw of draws) shares[nameOf(draw)] += draw.weight / total;
  return shares;
}

function suspectedAfter(history, options = {}, seat = 0) {
  const position = positionOf(MIDDLING, history, { seat });
  const deals = new Deals(situationOf(position), planOf(position.rules, options));
  return sharesOf(Array.from({ length: 2000 }, () => deals.next() && { ...deals.guise, weight: deals.weight }));
}

test('each stranger counts by its share, however often it is imagined', () => {
  const shares = sharesOf(Array.from({ length: 1000 }, (_, step) => guiseOfStrong((step + 0.5) / 1000)));
  for (const [name, { share }] of Object.entries(STRANGERS)) expect(shares[name]).toBeCloseTo(share, 9);
});

test('one raise makes quiet opponents less likely, and several make reckless ones likely', () => {
  expect(suspectedAfter('').quiet).toBeGreaterThan(0.25);
  expect(suspectedAfter('1:raise').quiet).toBeLessThan(STRANGERS.quiet.share / 2);
  expect(suspectedAfter('H8 1:raise 0:hold 0:raise 1:hold 1:raise', {}, 2).reckless).toBeGreaterThan(0.1);
});

test('the same raises out of turn are those of a strong hand', () => {
  expect(suspectedAfter('1:raise 0:hold 0:raise 1:hold 1:raise')['as named']).toBeGreaterThan(0.5);
});

test.each([{ opponent: 'timid' }, { assume: 'open-cards' }])('with %j there are no strangers', (options) => {
  expect(suspectedAfter('', options)['as named']).toBeCloseTo(1, 9);
});

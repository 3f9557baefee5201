import { expect, it } from 'vitest';
import { seededRandom } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { divergedOf, mergePlayed, withPartie } from '@/lib/play/practice/partien';
import { newRecord, withStep } from '@/lib/play/practice/record';

const partie = (startedAt, ...steps) =>
  steps.reduce(
    withStep,
    newRecord(PRESETS.standard, { strength: 'beginner', style: 'solid' }, startedAt, seededRandom(1)),
  );
const [early, further, otherWay] = [partie(1, 'cut:5'), partie(1, 'cut:5', 'schlag:O'), partie(1, 'cut:5', 'schlag:K')];
const [second, third] = [partie(2), partie(3)];

it('lists the latest first, each Partie once, and both ways of one that went on differently', () => {
  expect([early, second, further, early, otherWay, second].reduce(withPartie, [])).toEqual([second, otherWay, further]);
});

it.each([
  ['joins the list', [early, []], [second, [third]], [early, [third, second]]],
  ['takes a free table', [null, [third]], [second, []], [second, [third]]],
  ['stays in the list where it was put away', [null, [further]], [early, []], [null, [further]]],
  ['continues the own one', [early, []], [further, []], [further, []]],
  ['does not set the own one back', [further, []], [early, []], [further, []]],
  ['is kept beside the own one that went another way', [further, []], [otherWay, []], [further, [otherWay]]],
])('the other device’s running Partie %s', (_, ...devices) => {
  const [own, other, merged] = devices.map(([practice, partien]) => ({ practice, partien }));
  expect(mergePlayed(own, other)).toEqual(merged);
  expect(mergePlayed(merged, other)).toEqual(merged);
});

it('names the Partien that went on differently on two devices, until both versions are here', () => {
  const [own, other] = [
    { practice: further, partien: [second] },
    { practice: third, partien: [second, otherWay] },
  ];
  expect(divergedOf(own, other)).toEqual([otherWay]);
  expect(divergedOf(mergePlayed(own, other), other)).toEqual([]);
  expect(divergedOf({ practice: early, partien: [] }, other)).toEqual([]);
});

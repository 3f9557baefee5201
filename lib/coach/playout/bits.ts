export const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);
export const highestBit = (mask: number): number => 31 - Math.clz32(mask);

export function countBits(mask: number): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

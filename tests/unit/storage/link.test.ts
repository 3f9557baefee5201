import fc from 'fast-check';
import * as z from 'zod/mini';
import { describe, expect, it } from 'vitest';
import { ANALYSIS_LINK } from '@/lib/play/analysis/entered-position';
import { viewOf } from '@/lib/engine';
import { MAX_UNPACKED_BYTES, readLink, writeLink } from '@/lib/storage/link';
import { anyPlayedGame } from '../engine/arbitraries';

const TEXT = { version: 1, schema: z.string() };
const link = writeLink(TEXT, 'Wer zu spät kommt, zahlt 2 € 🍺');

describe('links', () => {
  it('carry any position under any rules', () => {
    fc.assert(
      fc.property(anyPlayedGame, fc.nat(), (states, step) => {
        const entry = { position: viewOf(states[step % states.length], step % 4), opponent: 'timid' };
        expect(readLink(ANALYSIS_LINK, writeLink(ANALYSIS_LINK, entry))).toEqual({ data: entry });
      }),
      { seed: 1 },
    );
  });

  it('say so when they are cut off, wherever that is', () => {
    for (let length = 1; length < link.length; length++)
      expect(readLink(TEXT, link.slice(0, length))).toEqual({ fault: 'cut-off' });
  });

  it('notice any changed character', () => {
    for (let index = 0; index < link.length; index++) {
      const changed = link.slice(0, index) + (link[index] === '0' ? '1' : '0') + link.slice(index + 1);
      expect(readLink(TEXT, changed)).toHaveProperty('fault');
    }
  });

  it('pass over what a messenger adds to the end', () => {
    expect(readLink(TEXT, `#${link}).`)).toEqual({ data: 'Wer zu spät kommt, zahlt 2 € 🍺' });
  });

  it('refuse a newer version, another shape, and too much after unpacking', () => {
    expect(readLink(TEXT, writeLink({ ...TEXT, version: 2 }, 'x'))).toEqual({ fault: 'newer' });
    expect(readLink(ANALYSIS_LINK, link)).toEqual({ fault: 'damaged' });
    for (const times of [1, 40]) {
      expect(readLink(TEXT, writeLink(TEXT, 'a'.repeat(MAX_UNPACKED_BYTES * times)))).toEqual({ fault: 'too-large' });
    }
  });
});

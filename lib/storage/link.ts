import CRC32 from 'crc-32';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { openEnvelope, parseJson, type Versioned } from './store';

export const MAX_UNPACKED_BYTES = 256 * 1024;

export type LinkFault = 'cut-off' | 'damaged' | 'newer' | 'too-large';
export type ReadLink<Data> = { data: Data } | { fault: LinkFault };

export interface LinkFormat<Data> extends Versioned<Data> {
  /** A limit of the format's own, beside that on bytes. */
  isTooLarge?: (data: Data) => boolean;
}

// Primes the compressor with what nearly every link holds. Links depend on every byte of it: never change it.
const DICTIONARY = strToU8(
  '"name":"","base":"standard","penalties":[],"signals":[],"names":{},"clauses":[],"kind":"","cards":["' +
    '"trumpf-led""rechte-first-trick""hold-or-go""announcers""one-look""forbidden""opponent":"solid"' +
    '{"position":{"rules":{"deck":33,"kritische":["HK","S7","E7"],"weli":"schell","weliAsSchlag":true,"guter":false,' +
    '"announce":"open","target":11,"follow":{"when":"never","kritischRechte":false,"who":"all","mayKeep":[],' +
    '"linkeAllowed":false,"endsAfterKritisch":true},"bidding":{"from":"announcement","who":"anyone","max":"none",' +
    '"lastTrickLimit":false},"gespannt":{"within":2,"effect":"fixed","value":3,"minLead":0,"trailingMayBid":false,' +
    '"mayCounter":false},"schoenere":false,"schlagwechsel":false,"schlecken":false,"maschine":false,"streng":true,' +
    '"deuten":"allowed","schneiderDouble":false},"schlag":"","trumpf":"","seat":0,"hand":["],"history":[],"score":[0,0]',
);

const CHECKSUM_LENGTH = 8;
const checksumOf = (text: string): string => (CRC32.str(text) >>> 0).toString(16).padStart(CHECKSUM_LENGTH, '0');

const toBase64Url = (bytes: Uint8Array): string =>
  btoa(strFromU8(bytes, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
const fromBase64Url = (text: string): Uint8Array => strToU8(atob(text.replaceAll('-', '+').replaceAll('_', '/')), true);

/**
 * A URL fragment: `version.length.body`, the body being deflated JSON in base64url and then its checksum.
 * The length tells a link that was cut off from one that is damaged.
 */
export function writeLink<Data>({ version }: Versioned<Data>, data: Data): string {
  const packed = toBase64Url(deflateSync(strToU8(JSON.stringify(data)), { level: 9, dictionary: DICTIONARY }));
  return `${version}.${packed.length + CHECKSUM_LENGTH}.${packed}${checksumOf(packed)}`;
}

function unpack(packed: string): Uint8Array | null {
  try {
    // A fixed buffer bounds what a hostile link can unpack to; one spare byte shows that it overflowed.
    return inflateSync(fromBase64Url(packed), { dictionary: DICTIONARY, out: new Uint8Array(MAX_UNPACKED_BYTES + 1) });
  } catch {
    return null;
  }
}

export function readLink<Data>(format: LinkFormat<Data>, fragment: string): ReadLink<Data> {
  const text = fragment.replace(/^#/, '');
  if (text.length > MAX_UNPACKED_BYTES) return { fault: 'too-large' };
  const [, version, length, rest] = /^(\d+)\.(\d+)\.([\w-]*)/.exec(text) ?? [];
  if (Number(/^\d+(?=\.)/.exec(text)) > format.version) return { fault: 'newer' };
  if (rest === undefined) return { fault: /^\d+(\.\d*)?$/.test(text) ? 'cut-off' : 'damaged' };
  if (rest.length < Number(length)) return { fault: 'cut-off' };

  // Whatever a messenger glued to the end is passed over.
  const body = rest.slice(0, Number(length));
  const packed = body.slice(0, -CHECKSUM_LENGTH);
  const bytes = body.endsWith(checksumOf(packed)) ? unpack(packed) : null;
  if (!bytes) return { fault: 'damaged' };
  if (bytes.length > MAX_UNPACKED_BYTES) return { fault: 'too-large' };
  const opened = openEnvelope(format, { version: Number(version), data: parseJson(strFromU8(bytes)) });
  return 'data' in opened && format.isTooLarge?.(opened.data) ? { fault: 'too-large' } : opened;
}

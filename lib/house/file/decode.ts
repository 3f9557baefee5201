import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';

const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16le', 'utf-16be', 'windows-1252', 'macintosh'];

/** A file as people's programs save it; null if it is no text. */
export function decodeText(bytes: Uint8Array): string | null {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length || 1 });
  // Two of the detector's names are not those of the web's decoders.
  return encoding ? legacyHookDecode(bytes, encoding.replace(/-(?=[lb]e)|roman/i, '')) : null;
}

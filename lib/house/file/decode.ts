import { refuse } from './problem';

// Bytes 0x80 to 0x9F of Windows-1252, which Node 20's own decoder reads as control characters.
const WINDOWS_EXTRAS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const UTF8_OR_STRAY_BYTE = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\xff]/g;
/** Word and Excel files old and new, PDF, RTF, JPEG and PNG. */
const OTHER_FORMATS = /^(PK\x03\x04|\xd0\xcf\x11\xe0|%PDF|\{\\rtf|\xff\xd8\xff|\x89PNG)/;

const byteText = (bytes: Uint8Array): string => Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');

function decodeAs(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Without a byte order mark, UTF-16 shows in the zero that accompanies each Latin letter. */
function utf16Of(start: string): string | undefined {
  if (/^(\xff\xfe|([^\0]\0){2})/.test(start)) return 'utf-16le';
  return /^(\xfe\xff|(\0[^\0]){2})/.test(start) ? 'utf-16be' : undefined;
}

function decodeLegacy(bytes: Uint8Array): string | undefined {
  const raw = byteText(bytes);
  // An old Mac's ä and ü would be a capital Š and Ÿ in the middle of a word.
  if (/[a-z][\x8a\x9f][a-z]/.test(raw) && !/[\xe4\xf6\xfc]/.test(raw)) return decodeAs('macintosh', bytes);
  // A file that two editors have worked on can hold both encodings. Only Ã, Â, â, ï and ð start UTF-8 then:
  // "ß“" would be valid UTF-8 too.
  return raw.replace(UTF8_OR_STRAY_BYTE, (run) => {
    const codes = Uint8Array.from(run, (char) => char.charCodeAt(0));
    const utf8 = /^[\xc2\xc3\xe2\xef\xf0]./.test(run) ? decodeAs('utf-8', codes) : undefined;
    return utf8 ?? Array.from(codes, (code) => WINDOWS_EXTRAS[code - 0x80] ?? String.fromCharCode(code)).join('');
  });
}

/** Evens out what no editor shows. The writer escapes every character that this would change. */
export const evenedOut = (text: string): string =>
  text
    .replace(/\r{1,2}\n|[\r\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/\p{Zs}/gu, ' ')
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, '')
    // Letter by letter: normalising an endless run of accents at once takes quadratic time.
    .replace(/\P{M}\p{M}{1,4}/gu, (letter) => letter.normalize('NFC'));

export function decode(bytes: Uint8Array): string {
  const start = byteText(bytes.subarray(0, 8));
  if (OTHER_FORMATS.test(start)) refuse({}, 'not-text');
  const utf16 = utf16Of(start);
  const decoded = utf16 ? decodeAs(utf16, bytes) : (decodeAs('utf-8', bytes) ?? decodeLegacy(bytes));
  if (decoded === undefined) refuse({}, 'not-text');
  // DOS ends a file with Ctrl-Z.
  const text = evenedOut(decoded.replace(/\x1a\r?\n?$/, ''));
  const stray = text.search(/[^\P{Cc}\t\n]/u);
  if (stray >= 0) refuse({ line: text.slice(0, stray).split('\n').length }, 'not-text');
  return text;
}

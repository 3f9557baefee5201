export const PACK_FILE = 'text-pack.json';

/** Many similar texts in one file: each is a list of pieces, and a piece that recurs is stored once. */
export interface TextPack {
  pieces: string[];
  texts: Record<string, number[]>;
}

// Any cut gives the same texts back. This one finds the most repeats in texts that hold JSON.
const CUT = /(?<=[\n{}])/;

export function pack(texts: [name: string, text: string][]): TextPack {
  const numbers = new Map<string, number>();
  function numberOf(piece: string): number {
    const number = numbers.get(piece) ?? numbers.size;
    numbers.set(piece, number);
    return number;
  }
  const numbered = texts.map(([name, text]) => [name, text.split(CUT).map(numberOf)] as const);
  return { pieces: [...numbers.keys()], texts: Object.fromEntries(numbered) };
}

export const unpack = ({ pieces, texts }: TextPack, name: string): string | undefined =>
  texts[name]?.map((number) => pieces[number]).join('');

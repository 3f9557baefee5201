/**
 * The lines of a stream. One that grows past `most` characters gives null at that moment, and its rest is passed over.
 * `node:readline` would hold all of it.
 */
export async function* linesOf(input: NodeJS.ReadableStream, most: number): AsyncGenerator<string | null> {
  let line: string | null = '';
  for await (const chunk of input.setEncoding('utf8')) {
    for (const [index, piece] of String(chunk)
      .split(/[\r\n]/)
      .entries()) {
      if (index > 0) {
        if (line) yield line;
        line = '';
      }
      if (line === null) continue;
      line += piece;
      if (line.length > most) yield (line = null);
    }
  }
  if (line) yield line;
}

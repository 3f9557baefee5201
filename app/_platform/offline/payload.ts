const PIECE = /<script>self\.__next_f\.push\(\[1,(".*?")\]\)<\/script>/gs;

/**
 * The `index.txt` that Next asks for when a link is followed. A page's HTML holds the same text in pieces,
 * so the offline copy can do without these files; the build checks that the two agree.
 */
export const payloadOf = (html: string): string =>
  Array.from(html.matchAll(PIECE), ([, piece]) => JSON.parse(piece) as string).join('');

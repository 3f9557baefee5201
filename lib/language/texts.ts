// Apart from grammars.ts, which every page loads: these would bring all languages' sentences with them.
export { texts as de } from './de/texts';
export { texts as en } from './en/texts';

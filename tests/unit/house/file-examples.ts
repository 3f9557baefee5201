import { readFileSync } from 'node:fs';
import { problemLines, readHouseFile } from '@/lib/house/file';
import { createSpeaker } from '@/lib/language';
import { messagesFor } from '@/lib/language/catalog';

export const fixture = (name) => readFileSync(new URL(`../../fixtures/house-rules/${name}`, import.meta.url));
export const read = (content) => readHouseFile(Buffer.from(content));

const speakers = { de: createSpeaker('de', messagesFor('de')), en: createSpeaker('en', messagesFor('en')) };
export const said = (problem, locale = 'en') => speakers[locale].say(problemLines(problem));

export function setOf(content) {
  const { set, problems } = read(content);
  if (problems) throw new Error(problems.map((problem) => said(problem)).join('\n'));
  return set;
}

import { readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { gzipSync } from 'node:zlib';

/** The files of an exported site, as sorted paths with forward slashes. */
export const filesOf = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => !file.endsWith('.gz') && statSync(join(folder, file)).isFile())
    .map((file) => file.replaceAll(sep, '/'))
    .sort();

export const pagesOf = (folder: string): string[] => filesOf(folder).filter((file) => file.endsWith('.html'));

export const textOf = (folder: string, file: string): string => readFileSync(join(folder, file), 'utf8');

/** A file's address, relative to the site's. */
export const addressOf = (file: string): string => file.replace(/(^|\/)index\.html$/, '$1');

const isText = (file: string): boolean => /\.(html|js|css|svg|txt|json|xml|webmanifest)$/.test(file);

/** The bytes that travel, from a host that compresses text. */
export function weightOf(folder: string, file: string): number {
  const bytes = readFileSync(join(folder, file));
  return (isText(file) ? gzipSync(bytes) : bytes).length;
}

export function compress(folder: string): void {
  for (const file of filesOf(folder).filter(isText))
    writeFileSync(join(folder, `${file}.gz`), gzipSync(readFileSync(join(folder, file))));
}

// One line a language. Its name here is the name of its folders, and the first part of its addresses.
export { grammar as de } from './de/grammar';
export { grammar as en } from './en/grammar';

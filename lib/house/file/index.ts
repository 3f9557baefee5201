export { problemLines, type FileProblem } from './problem';
export { MAX_FILE_BYTES } from './parse';
export { readHouseFile, readHouseObject } from './read';
export { fileNameOf, houseObjectOf, writeHouseFile } from './write';

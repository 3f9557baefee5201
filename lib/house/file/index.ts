export { problemLines, type FileProblem } from './problem';
export { readHouseFile, readHouseObject, type ReadHouse } from './read';
export { MAX_FILE_BYTES } from './tree';
export { fileNameOf, houseObjectOf, writeHouseFile, type FileFormat } from './write';

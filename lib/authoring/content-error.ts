export interface Place {
  file: string;
  line: number;
}

/** A fault in a lesson or scenario. It fails the build and names its place. */
export class ContentError extends Error {
  constructor({ file, line }: Place, cause: string) {
    super(`${file}:${line}: ${cause}`);
    this.name = 'ContentError';
  }
}

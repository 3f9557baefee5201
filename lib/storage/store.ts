import * as z from 'zod/mini';

/** The part of `localStorage` that a store needs. */
export type Shelf = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

export type StoreTrouble = 'not-saved' | 'set-aside' | 'newer';

/** Changing `schema` means a new `version` and a migration from the last one. */
export interface Versioned<Data> {
  version: number;
  schema: z.ZodMiniType<Data>;
  /** By the version that each one starts from. */
  migrations?: Record<number, (old: unknown) => unknown>;
}

/** One format kept on the device. */
export interface Format<Data> extends Versioned<Data> {
  key: string;
  empty: Data;
  /** What a page is in the middle of: it outlasts a reload and Back, but not the tab, and no backup holds it. */
  perTab?: true;
  /** Fields whose records stand alone, so that a damaged one costs only itself. A store that is a list needs none. */
  collections?: readonly string[];
}

/** A format that has never changed. Once it does, spread this and add `version` and `migrations`. */
export const firstFormat = <Data>(key: string, schema: z.ZodMiniType<Data>, empty: NoInfer<Data>): Format<Data> => ({
  key,
  version: 1,
  schema,
  empty,
});

/** The same, kept `perTab`. */
export const tabFormat: typeof firstFormat = (...format) => ({ ...firstFormat(...format), perTab: true });

/** The migration to a version that only adds optional fields or values. */
export const unchanged = (old: unknown): unknown => old;

export interface Store<Data> {
  format: Format<Data>;
  /** The same object until the data changes. */
  read: () => Data;
  /** Starts from what is stored now, so that two tabs do not overwrite each other. */
  update: (change: (data: Data) => Data) => void;
  /** All or nothing: false if the data would not outlast a reload, and then nothing has changed. */
  replace: (data: Data) => boolean;
  subscribe: (listener: () => void) => () => void;
  /** Tells the listeners to read again, as after a write from another tab. */
  notify: () => void;
}

export type Opened<Data> = { data: Data } | { fault: 'damaged' | 'newer' };

const envelopeSchema = z.object({ version: z.int().check(z.gte(1)), data: z.unknown() });

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function openEnvelope<Data>(format: Versioned<Data>, stored: unknown): Opened<Data> {
  const envelope = envelopeSchema.safeParse(stored);
  if (!envelope.success) return { fault: 'damaged' };
  if (envelope.data.version > format.version) return { fault: 'newer' };
  let { data } = envelope.data;
  try {
    for (let version = envelope.data.version; version < format.version; version++)
      data = format.migrations?.[version]?.(data);
  } catch {
    // A migration meets the old data unchecked.
    return { fault: 'damaged' };
  }
  const checked = format.schema.safeParse(data);
  return checked.success ? { data: checked.data } : { fault: 'damaged' };
}

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** Of damaged data, the records that are whole, and how many are not. */
export function salvage<Data>(format: Format<Data>, stored: unknown): { data: Data; lost: number } | null {
  const envelope = envelopeSchema.safeParse(stored);
  if (!envelope.success || !isObject(envelope.data.data)) return null;
  const [version, data] = [envelope.data.version, envelope.data.data];
  const opens = (part: unknown): boolean => 'data' in openEnvelope(format, { version, data: part });
  let lost = 0;

  function sift(records: unknown, isWhole: (alone: unknown) => boolean): unknown {
    if (!isObject(records)) return records;
    const pack = (entries: [string, unknown][]): unknown =>
      Array.isArray(records) ? entries.map(([, record]) => record) : Object.fromEntries(entries);
    const whole = Object.entries(records).filter((entry) => isWhole(pack([entry])));
    lost += Object.keys(records).length - whole.length;
    return pack(whole);
  }

  const withCollections = (valueOf: (field: string) => unknown): object => ({
    ...data,
    ...Object.fromEntries((format.collections ?? []).map((field) => [field, valueOf(field)])),
  });
  const bare = withCollections((field) => (Array.isArray(data[field]) ? [] : {}));
  const rest = Array.isArray(data)
    ? sift(data, opens)
    : withCollections((field) => sift(data[field], (alone) => opens({ ...bare, [field]: alone })));
  const opened = openEnvelope(format, { version, data: rest });
  return 'data' in opened ? { data: opened.data, lost } : null;
}

/** `shelf` may throw, as it does where a browser blocks storage; the store then works from memory. */
export function createStore<Data>(
  format: Format<Data>,
  shelf: () => Shelf,
  onTrouble: (trouble: StoreTrouble) => void,
): Store<Data> {
  const listeners = new Set<() => void>();
  let seen: string | null = null;
  let data = format.empty;
  // What is on the shelf must not be overwritten: a newer release wrote it, or it could not be set aside.
  let locked = false;

  function tryShelf(action: (shelf: Shelf) => void): boolean {
    try {
      action(shelf());
      return true;
    } catch {
      return false;
    }
  }

  function load(text: string | null): void {
    const opened = text === null ? { data: format.empty } : openEnvelope(format, parseJson(text));
    [seen, data, locked] = [text, 'data' in opened ? opened.data : format.empty, 'fault' in opened];
    if (text === null || 'data' in opened) return;
    if (opened.fault === 'newer') return onTrouble('newer');
    const rest = salvage(format, parseJson(text))?.data;
    data = rest ?? format.empty;
    locked = !tryShelf((target) => {
      const key = `${format.key}.damaged`;
      target.setItem(key, [target.getItem(key), text].filter(Boolean).join('\n'));
      const restText = rest && JSON.stringify({ version: format.version, data: rest });
      if (restText) target.setItem(format.key, restText);
      else target.removeItem(format.key);
      seen = restText || null;
    });
    onTrouble(locked ? 'not-saved' : 'set-aside');
  }

  function read(): Data {
    let text = seen;
    tryShelf((source) => (text = source.getItem(format.key)));
    if (text !== seen) load(text);
    return data;
  }

  const notify = (): void => listeners.forEach((listener) => listener());

  function write(next: Data): boolean {
    const text = JSON.stringify({ version: format.version, data: next });
    if (locked || !tryShelf((target) => target.setItem(format.key, text))) return false;
    [seen, data] = [text, next];
    return true;
  }

  function update(change: (data: Data) => Data): void {
    data = change(read());
    if (!write(data) && !locked) onTrouble('not-saved');
    notify();
  }

  function replace(next: Data): boolean {
    read();
    const isSaved = write(next);
    notify();
    return isSaved;
  }

  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  return { format, read, update, replace, subscribe, notify };
}

import type { Result } from '../../core/result.ts';

type Reading = {
  /** What `check --json` prints beside `ok` and `kind`. */
  readonly fields: Readonly<Record<string, unknown>>;
  readonly warnings?: readonly string[];
};

/** A kind of file that `check` can read. */
export type FileKind = {
  readonly kind: string;
  /** Completes "It is read as …". */
  readonly title: string;
  readonly names: RegExp;
  /** In bytes. */
  readonly limit: number;
  readonly read: (bytes: Uint8Array, name: string) => Result<Reading>;
};

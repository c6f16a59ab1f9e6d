// The scores of one game of Sheep have the same large record but for its `seat`, so it is stored once, compressed.
import { createHash } from 'node:crypto';
import { gunzipSync, gzipSync } from 'node:zlib';

/** A row of `records`. */
export type SharedRecord = { readonly id: string; readonly gzip: Uint8Array };

/** `own` is what the `record` column holds, in JSON. */
export type StoredRecord = { readonly own: string; readonly shared: SharedRecord | undefined };

/** Give it a game's scores one after another, and it compresses their record only once. */
export function recordSplitter(): (record: object) => StoredRecord {
  let last: SharedRecord | undefined;
  return (record) => {
    if (!('seat' in record)) return { own: JSON.stringify(record), shared: undefined };
    const { seat, ...common } = record;
    const json = JSON.stringify(common);
    const id = createHash('sha256').update(json).digest('hex');
    if (last?.id !== id) last = { id, gzip: gzipSync(json) };
    return { own: JSON.stringify({ seat }), shared: last };
  };
}

/** The whole record, in JSON. */
export const joinRecord = ({ own, shared }: StoredRecord): string =>
  shared ? `${gunzipSync(shared.gzip).toString().slice(0, -1)},${own.slice(1)}` : own;

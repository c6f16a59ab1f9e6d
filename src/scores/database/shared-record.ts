// The scores of one game of Sheep have the same large record but for its `seat`, so it is stored once, compressed.
import { createHash } from 'node:crypto';
import { gunzipSync, gzipSync } from 'node:zlib';
import { parseMove, type SheepMove } from '../../games/sheep/setup.ts';
import { packMoves, unpackMoves } from './packed-moves.ts';

/** A row of `records`. */
export type SharedRecord = { readonly id: string; readonly gzip: Uint8Array };

/** `own` is what the `record` column holds, in JSON. */
export type StoredRecord = { readonly own: string; readonly shared: SharedRecord | undefined };

/** It parts the JSON from the packed moves, if there are any. The JSON itself has none. */
const NEWLINE = 0x0a;

function jsonIn(bytes: Buffer): string {
  const end = bytes.indexOf(NEWLINE);
  if (end < 0) return bytes.toString();
  const head = JSON.parse(bytes.toString('utf8', 0, end)) as object;
  return JSON.stringify({ ...head, moves: unpackMoves(bytes.subarray(end + 1)) });
}

const isSheepMoves = (moves: unknown): moves is SheepMove[] =>
  Array.isArray(moves) && moves.every((move) => parseMove(move).ok);

/** Moves that would not come back to the letter stay as JSON. */
function bytesOf(record: object, json: string): Buffer {
  const { moves } = record as { readonly moves?: unknown };
  if (!isSheepMoves(moves)) return Buffer.from(json);
  const packed = Buffer.concat([Buffer.from(`${JSON.stringify({ ...record, moves: [] })}\n`), packMoves(moves)]);
  return jsonIn(packed) === json ? packed : Buffer.from(json);
}

/** Give it a game's scores one after another, and it compresses their record only once. */
export function recordSplitter(): (record: object) => StoredRecord {
  let last: SharedRecord | undefined;
  return (record) => {
    if (!('seat' in record)) return { own: JSON.stringify(record), shared: undefined };
    const { seat, ...common } = record;
    const json = JSON.stringify(common);
    const id = createHash('sha256').update(json).digest('hex');
    if (last?.id !== id) last = { id, gzip: gzipSync(bytesOf(common, json)) };
    return { own: JSON.stringify({ seat }), shared: last };
  };
}

/** The whole record, in JSON. */
export const joinRecord = ({ own, shared }: StoredRecord): string =>
  shared ? `${jsonIn(gunzipSync(shared.gzip)).slice(0, -1)},${own.slice(1)}` : own;

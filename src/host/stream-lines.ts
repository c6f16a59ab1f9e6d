import { createReadStream } from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { decodeExactly } from '../core/text/decode.ts';
import { MEBIBYTE } from '../core/limits.ts';
import { ok, refuse, type Result } from '../core/result.ts';
import { fileFault } from './system-error.ts';

type NumberedLine = { readonly line: number; readonly text: string };

const CR = 0x0d;
const LF = 0x0a;

/** A file's chunks, with UTF-16 turned into UTF-8, so that a line end is always one byte. */
async function* byteChunks(path: string): AsyncGenerator<Uint8Array> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
    yield decoder.encoding === 'utf-8' ? chunk : Buffer.from(decoder.decode(chunk, { stream: true }));
  }
}

/** The lines of a file of any size, less the blank ones. A line over `limit` bytes is refused, and the rest go on. */
export async function* streamLines(path: string, limit: number): AsyncGenerator<Result<NumberedLine>> {
  const tooLong = refuse(`This line is over the limit of ${limit / MEBIBYTE} MiB.`);
  let parts: Uint8Array[] = [];
  let size = 0;
  let line = 0;
  let previous = 0;

  function hold(part: Uint8Array): void {
    size += part.length;
    if (size <= limit) parts.push(part);
  }

  function* finishLine(): Generator<Result<NumberedLine>> {
    line++;
    const text = size > limit ? tooLong : decodeExactly(Buffer.concat(parts));
    [parts, size] = [[], 0];
    if (!text.ok) yield { ...text, line };
    else if (text.value.trim() !== '') yield ok({ line, text: text.value });
  }

  try {
    for await (const chunk of byteChunks(path)) {
      let start = 0;
      for (let at = 0; at < chunk.length; previous = chunk[at++]!) {
        if (chunk[at] !== CR && chunk[at] !== LF) continue;
        hold(chunk.subarray(start, at));
        start = at + 1;
        if (chunk[at] === CR || previous !== CR) yield* finishLine();
      }
      hold(chunk.subarray(start));
    }
    yield* finishLine();
  } catch (error) {
    yield refuse(fileFault(error));
  }
}

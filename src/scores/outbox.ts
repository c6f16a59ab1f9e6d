// A finished game is a file here before the player is told, and until the database has it. So a kill loses none.
import { createHash } from 'node:crypto';
import { mkdirSync, realpathSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as z from 'zod/mini';
import { parseOwnJson } from '../core/text/json.ts';
import { LIMITS } from '../core/limits.ts';
import { parseRecord } from '../core/rules/record.ts';
import { explain, refuse } from '../core/result.ts';
import { defaultDataFolder } from '../host/data-folder.ts';
import { namesIn, readLimited } from '../host/files.ts';
import { replaceFile } from '../host/replace-file.ts';
import { fileFault } from '../host/system-error.ts';
import type { Score, RankedScore } from './score.ts';

const scoreFile = z.object({
  id: z.uuid(),
  board: z.string(),
  player: z.string(),
  name: z.string(),
  score: z.int32(),
  durationMs: z.int(),
  endedAt: z.iso.datetime(),
  day: z.optional(z.iso.date()),
  loser: z.optional(z.object({ player: z.string(), name: z.string() })),
  record: z.unknown(),
});

function readScore(path: string): Score | undefined {
  const bytes = readLimited(path, LIMITS.recordBytes);
  const json = bytes.ok ? parseOwnJson(bytes.value) : bytes;
  const fields = scoreFile.safeParse(json.ok && json.value).data;
  const record = parseRecord(fields?.record);
  // A game may add fields to its record, as Sheep does its players' names.
  return fields && record.ok ? { ...fields, record: { ...(fields.record as object), ...record.value } } : undefined;
}

const standingOf = ({ record: _record, ...standing }: Score): RankedScore => standing;

/** A game that waits. A long outage leaves many, so a record is read only when it is needed. */
export type Waiting = {
  readonly standing: RankedScore;
  /** Undefined if another process has delivered it meanwhile. */
  readonly whole: () => Score | undefined;
};

export const waitingInMemory = (score: Score): Waiting => ({ standing: standingOf(score), whole: () => score });

function waitingAt(path: string): Waiting | undefined {
  const score = readScore(path);
  return score && { standing: standingOf(score), whole: () => readScore(path) };
}

/** For whoever runs the door or the server, when no disk has taken a game. */
export const putBackByHand = (score: Score): string =>
  `A game was not saved. To keep it, save this as outbox/${score.id}.json: ${JSON.stringify(score)}`;

function realPath(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return resolve(path);
  }
}

export class Outbox {
  /** The folder's own, and a spare among the user's data for when that is full or read-only. */
  readonly #folders: readonly [own: string, spare: string];
  /** By path. A game's file never changes. */
  #known = new Map<string, Waiting>();

  /** `folder` is a door's, or a server's data folder. */
  constructor(folder: string) {
    const key = createHash('sha256').update(realPath(folder)).digest('hex').slice(0, 16);
    this.#folders = [join(folder, 'outbox'), join(defaultDataFolder(), 'spare-outbox', key)];
  }

  get size(): number {
    return this.#files().length;
  }

  get isEmpty(): boolean {
    return this.#files().length === 0;
  }

  /** `fault` is that of the folder's own outbox, also when the spare has taken the game. */
  put(score: Score): { readonly isKept: boolean; readonly fault: string | undefined } {
    let fault: string | undefined;
    for (const folder of this.#folders) {
      try {
        mkdirSync(folder, { recursive: true });
        replaceFile(join(folder, `${score.id}.json`), `${JSON.stringify(score)}\n`);
        return { isKept: true, fault: fault && `${fault} Finished games wait in ${folder}.` };
      } catch (error) {
        fault ??= explain(refuse(fileFault(error)), folder);
      }
    }
    return { isKept: false, fault };
  }

  /** Those of every process. A file that is no score is left alone. */
  waiting(): Waiting[] {
    const known = new Map<string, Waiting>();
    for (const path of this.#files()) {
      const game = this.#known.get(path) ?? waitingAt(path);
      if (game) known.set(path, game);
    }
    this.#known = known;
    return [...known.values()];
  }

  /** For games that the database has. */
  forget(games: readonly RankedScore[]): void {
    for (const { id } of games) {
      for (const folder of this.#folders) {
        try {
          rmSync(join(folder, `${id}.json`), { force: true });
        } catch {
          // It will be sent again, and the database keeps it once.
        }
      }
    }
  }

  #files(): string[] {
    return this.#folders.flatMap((folder) =>
      namesIn(folder).flatMap((name) => (name.endsWith('.json') ? [join(folder, name)] : [])),
    );
  }
}

// The work on the database and the bulletins. It runs in a process of its own that lasts a moment, so that a node
// neither carries the database driver's 12 MB through its games, nor ever waits on a lock or a slow disk.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DONE, explain, refuse, type Result } from '../../core/result.ts';
import type { TableQuery, Honours } from '../../scores/ranking.ts';
import { ScoreStore } from '../../scores/score-store.ts';
import type { Score, RankedScore } from '../../scores/score.ts';
import { counted } from '../../core/text/text.ts';
import { findAnyCase } from '../../host/files.ts';
import { replaceFile } from '../../host/replace-file.ts';
import { fileFault } from '../../host/system-error.ts';
import { encode } from '../../terminal/ansi/charset.ts';
import { cutToFit } from '../../terminal/ansi/screen.ts';
import { dayOf } from '../../terminal/call/high-scores.ts';

// PERFECT.SCR and HIGHEST.SCR: short DOS texts that a BBS can show as they are.

/** Tells our files from those of 1993, so it must never change. */
const SIGNATURE = 'Kept by Coverdisk.';

const LONGEST_NAME = 60;

/** A BBS obeys |07, @CLS@ and WWIV's heart in a file that it shows, and a caller chose this name. */
const disarmed = (name: string): string => name.replace(/[|@♥♦♣♠]/g, '_');

function bulletin(heading: string, { name, score, endedAt }: RankedScore): Uint8Array {
  const lines = [
    `Peanuts! - ${heading}`,
    '',
    `  ${cutToFit(disarmed(name), LONGEST_NAME)}`,
    `  ${counted(score, 'point')} on ${dayOf(endedAt)}`,
    '',
    SIGNATURE,
  ];
  return encode(`${lines.join('\r\n')}\r\n`, 'cp437');
}

/** A copy, and not a move, so that nodes that do it at once all do the same. */
function setAside(path: string, old: Uint8Array): void {
  const stem = path.slice(0, -'.SCR'.length);
  let aside = `${stem}.OLD`;
  for (let number = 2; existsSync(aside) && !readFileSync(aside).equals(old); number++) aside = `${stem}${number}.OLD`;
  replaceFile(aside, old);
}

function postFile(folder: string, name: string, content: Uint8Array): Result<void> {
  // The letter case that is there is the one that the BBS's menus know.
  const path = findAnyCase(folder, name) ?? join(folder, name);
  try {
    const old = existsSync(path) ? readFileSync(path) : undefined;
    if (old?.equals(content)) return DONE;
    if (old && !old.includes(SIGNATURE)) setAside(path, old);
    replaceFile(path, content);
    return DONE;
  } catch (error) {
    return refuse(explain(refuse(`${fileFault(error)} This bulletin is out of date.`), path));
  }
}

function postBulletins(folder: string, { perfect, highest }: Honours): Result<void> {
  const results = [
    perfect ? postFile(folder, 'PERFECT.SCR', bulletin('the latest perfect game', perfect)) : DONE,
    highest ? postFile(folder, 'HIGHEST.SCR', bulletin('the highest score short of a perfect game', highest)) : DONE,
  ];
  return results.find((result) => !result.ok) ?? DONE;
}

export type ScoreJob = {
  readonly folder: string;
  readonly database: string | undefined;
  /** Games that no outbox would take. */
  readonly unwritten: readonly Score[];
} & (
  | { readonly task: 'deliver'; readonly postsBulletins: boolean }
  | { readonly task: 'read'; readonly queries: readonly TableQuery[] }
);

export type ScoreJobResult = {
  /** Sentences for the sysop. */
  readonly faults: readonly string[];
  /** Whether the database has every game that was waiting. */
  readonly isDelivered?: boolean;
  readonly read?: { readonly tables: readonly RankedScore[][]; readonly honours: Honours };
};

const faultsIn = (...results: Result<unknown>[]): string[] => results.flatMap((each) => (each.ok ? [] : [each.why]));

/** Another node may post newer honours just before these land, so it looks again until nothing has changed. */
async function post(store: ScoreStore, folder: string): Promise<Result<unknown>> {
  for (let posted = ''; ;) {
    const honours = await store.honours();
    if (!honours.ok) return honours;
    const holders = `${honours.value.perfect?.id} ${honours.value.highest?.id}`;
    const written = holders === posted ? undefined : postBulletins(folder, honours.value);
    if (!written?.ok) return written ?? honours;
    posted = holders;
  }
}

async function carryOut(job: ScoreJob, store: ScoreStore): Promise<ScoreJobResult> {
  if (job.task === 'read') {
    const [tables, honours] = await Promise.all([store.tables(job.queries), store.honours()]);
    if (!tables.ok || !honours.ok) return { faults: faultsIn(tables, honours) };
    return { faults: [], read: { tables: tables.value, honours: honours.value } };
  }
  const delivered = await store.deliver();
  const posted = job.postsBulletins ? await post(store, job.folder) : delivered;
  // A game leaves the outbox last, so whoever finds it there after a kill mends the bulletins too.
  if (delivered.ok) store.outbox.forget(delivered.value);
  return { faults: faultsIn(delivered, posted), isDelivered: delivered.ok };
}

export function runScoreJob(job: ScoreJob): Promise<ScoreJobResult> {
  const store = new ScoreStore(job.folder, job.database);
  store.hold(job.unwritten);
  return carryOut(job, store).finally(() => store.close());
}

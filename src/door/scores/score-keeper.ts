// One caller's dealings with the scores. Nothing here ever stops play: a fault is a sentence for the sysop.
import { spawn, type ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { refuse, type Result } from '../../core/result.ts';
import type { DrawMode } from '../../games/patience/variant.ts';
import { errorCode } from '../../host/system-error.ts';
import { Outbox, putBackByHand } from '../../scores/outbox.ts';
import { PERIODS, startOf } from '../../scores/ranking.ts';
import { doorPlayer, type Score, type RankedScore } from '../../scores/score.ts';
import type { RankedGame } from '../../terminal/patience/dealer.ts';
import { CARD_GAMES, type TerminalGame } from '../../games/card-games.ts';
import { TABLE_LENGTH, type HighScore, type HighScores } from '../../terminal/call/high-scores.ts';
import type { ScoreJob, ScoreJobResult } from './score-job.ts';

type KeeperSetup = {
  readonly folder: string;
  readonly database: string | undefined;
  readonly game: TerminalGame;
  readonly bbs: string;
  readonly caller: string;
  readonly postsBulletins: boolean;
  readonly note: (result: Result<unknown>) => void;
};

/** This code runs from dist/cli. */
const SCORE_PROCESS = fileURLToPath(new URL('score-process.js', import.meta.url));

export class ScoreKeeper {
  readonly #setup: KeeperSetup;
  readonly #outbox: Outbox;
  readonly #player: string;
  readonly #scoreProcesses = new Set<ChildProcess>();
  /** Games that no disk has taken yet. */
  #unwritten: readonly Score[] = [];
  #work = Promise.resolve();
  #isClosed = false;

  constructor(setup: KeeperSetup) {
    this.#setup = setup;
    this.#outbox = new Outbox(setup.folder);
    this.#player = doorPlayer(setup.bbs, setup.caller);
  }

  /** The game is on the disk when this returns. The database and the bulletins follow. */
  keep({ draw, ...game }: RankedGame): void {
    const who = { player: this.#player, name: this.#setup.caller };
    this.#put({ id: randomUUID(), board: this.#boardOf(draw), ...who, endedAt: new Date().toISOString(), ...game });
    void this.settle();
  }

  /** Delivers what waits, also from nodes that were killed, and settles when that is done or has failed. */
  settle(): Promise<void> {
    this.#work = this.#work.then(() => this.#deliver());
    return this.#work;
  }

  async highScores(draw: DrawMode): Promise<HighScores | undefined> {
    const [board, now] = [this.#boardOf(draw), new Date()];
    const queries = PERIODS.map((period) => ({ board, since: startOf(period, now), limit: TABLE_LENGTH }));
    const { folder, database } = this.#setup;
    const { read } = await this.#send({ task: 'read', folder, database, queries, unwritten: this.#unwritten });
    if (!read) return undefined;
    const shown = (game: RankedScore): HighScore => ({ ...game, isCaller: game.player === this.#player });
    const [today = [], month = [], allTime = []] = read.tables.map((table) => table.map(shown));
    const { perfect, highest } = read.honours;
    return { today, month, allTime, perfect: perfect && shown(perfect), highest: highest && shown(highest) };
  }

  /** Leaves no process behind. A game that still finds no disk goes to the sysop whole, to be put back by hand. */
  close(): void {
    this.#isClosed = true;
    for (const scoreProcess of this.#scoreProcesses) scoreProcess.kill('SIGKILL');
    const unwritten = this.#unwritten;
    this.#unwritten = [];
    for (const score of unwritten) this.#put(score);
    for (const score of this.#unwritten) this.#setup.note(refuse(putBackByHand(score)));
  }

  #boardOf(draw: DrawMode): string {
    return CARD_GAMES[this.#setup.game].boardOf(draw);
  }

  #put(score: Score): void {
    const { isKept, fault } = this.#outbox.put(score);
    if (!isKept) this.#unwritten = [...this.#unwritten, score];
    if (fault) this.#setup.note(refuse(fault));
  }

  async #deliver(): Promise<void> {
    const unwritten = this.#unwritten;
    if (this.#isClosed || (unwritten.length === 0 && this.#outbox.isEmpty)) return;
    const { folder, database, postsBulletins } = this.#setup;
    const { isDelivered } = await this.#send({ task: 'deliver', folder, database, postsBulletins, unwritten });
    if (isDelivered) this.#unwritten = this.#unwritten.filter((score) => !unwritten.includes(score));
  }

  async #send(job: ScoreJob): Promise<ScoreJobResult> {
    const outcome = await this.#runScoreProcess(job).catch((error: unknown): ScoreJobResult => {
      const cause = errorCode(error) ?? 'it gave no answer';
      return {
        faults: this.#isClosed ? [] : [`The process for the scores failed (${cause}). They wait in the outbox.`],
      };
    });
    for (const fault of outcome.faults) this.#setup.note(refuse(fault));
    return outcome;
  }

  async #runScoreProcess(job: ScoreJob): Promise<ScoreJobResult> {
    const scoreProcess = spawn(process.execPath, [SCORE_PROCESS], {
      stdio: ['pipe', 'pipe', 'ignore'],
      windowsHide: true,
    });
    this.#scoreProcesses.add(scoreProcess);
    try {
      await once(scoreProcess, 'spawn');
      scoreProcess.stdin.on('error', () => {}).end(JSON.stringify(job));
      return JSON.parse(await text(scoreProcess.stdout)) as ScoreJobResult;
    } finally {
      this.#scoreProcesses.delete(scoreProcess);
    }
  }
}

import { Publisher } from '../../../core/session/publisher.ts';
import type { Clock, Timers } from '../../../core/session/clock.ts';
import { DONE, refuse, type Result } from '../../../core/result.ts';
import type { Snapshot } from '../../../core/session/session.ts';
import type { PatienceMove } from '../../../games/patience/moves.ts';
import type { Table } from '../../../games/patience/table.ts';
import type { DailyRequest, GameNews } from '../../../protocol/games/daily.ts';
import type { TableSession } from '../state/control.ts';

type TableSnapshot = Snapshot<Table, PatienceMove>;
type Ask = (request: DailyRequest) => Promise<Result<void>>;

const NO_UNDO = refuse('The daily deal has no undo.');

const snapshotOf = ({ view, moveCount, played, end }: GameNews): TableSnapshot => ({
  view,
  moveCount,
  played: played ?? undefined,
  outcome: end?.outcome,
  canUndo: false,
  canRedo: false,
});

/** A game that the server runs. Its clock follows the server's. */
export class RemoteSession extends Publisher<TableSnapshot> implements TableSession {
  readonly clock: Clock;
  readonly #ask: Ask;
  readonly #timers: Timers;
  #news: GameNews;
  /** When the game began, on this page's timer. */
  #began: number;
  /** While the line is down, since the server's clock may be standing too. */
  #stoppedAt: number | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(news: GameNews, ask: Ask, timers: Timers) {
    super();
    this.#ask = ask;
    this.#timers = timers;
    this.#news = news;
    this.publish(snapshotOf({ ...news, played: null }));
    this.#began = timers.now() - news.elapsedMs;
    const { limitMs, view } = news;
    const elapsed = (): number =>
      this.#news.end
        ? this.#news.elapsedMs
        : Math.min(Math.round((this.#stoppedAt ?? timers.now()) - this.#began), limitMs);
    const remaining = (): number | undefined => (view.variant.hasClock ? limitMs - elapsed() : undefined);
    this.clock = { elapsed, remaining, pause() {}, resume() {} };
  }

  /** The latest that the server has said. */
  get news(): GameNews {
    return this.#news;
  }

  /** Until the next news. */
  stopClock(): void {
    this.#stoppedAt ??= this.#timers.now();
  }

  hear(news: GameNews): void {
    const isChange = news.moveCount !== this.#news.moveCount || (news.end !== null && this.#news.end === null);
    this.#news = news;
    // The news that travelled fastest tells the time best, and a clock that is set by it never runs backwards.
    this.#began = Math.min(this.#stoppedAt === undefined ? this.#began : Infinity, this.#timers.now() - news.elapsedMs);
    this.#stoppedAt = undefined;
    if (isChange) this.publish(snapshotOf(news));
  }

  /** A move gets its number once the one before it has been answered. */
  send(move: PatienceMove): Promise<Result<void>> {
    const answer = this.#queue.then(async () => {
      const number = this.#news.moveCount + 1;
      const asked = await this.#ask({ type: 'move', number, move });
      // If its first answer was lost, it was refused for being sent again.
      return this.#news.moveCount === number && this.#news.played === move ? DONE : asked;
    });
    this.#queue = answer;
    return answer;
  }

  giveUp(): Promise<Result<void>> {
    return this.#ask({ type: 'give-up' });
  }

  undo(): Promise<Result<void>> {
    return Promise.resolve(NO_UNDO);
  }

  redo(): Promise<Result<void>> {
    return Promise.resolve(NO_UNDO);
  }
}

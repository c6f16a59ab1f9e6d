import type { Result } from '../../../core/result.ts';
import type { Timers } from '../../../core/session/clock.ts';
import { ServerClock } from '../../../core/session/server-clock.ts';
import { ServerSession } from '../../../core/session/server-session.ts';
import type { Snapshot } from '../../../core/session/session.ts';
import type { DailyEnding } from '../../../games/patience/daily.ts';
import type { PatienceMove } from '../../../games/patience/moves.ts';
import type { PastGame } from '../../../games/patience/review/past-game.ts';
import type { Table } from '../../../games/patience/table.ts';
import type { PlayRequest, GameNews } from '../../../protocol/games/daily.ts';

type TableSnapshot = Snapshot<Table, PatienceMove>;
type Ask = (request: PlayRequest) => Promise<Result<void>>;

const snapshotOf = ({ view, moveCount, played, end }: GameNews): TableSnapshot => ({
  view,
  moveCount,
  played: played ?? undefined,
  outcome: end?.outcome,
  canUndo: false,
  canRedo: false,
});

/** A game of the daily deal, which the server runs. */
export class RemoteSession extends ServerSession<Table, PatienceMove> {
  readonly #ask: Ask;
  #news: GameNews;

  constructor(news: GameNews, ask: Ask, timers: Timers) {
    const clock = new ServerClock(timers, { countsDown: news.view.variant.hasClock });
    super('The daily deal', clock, (number, move) => ask({ type: 'move', number, move }));
    this.#ask = ask;
    this.#news = news;
    this.hear(news);
    this.publish(snapshotOf({ ...news, played: null }));
  }

  get ending(): DailyEnding | undefined {
    return this.#news.end ?? undefined;
  }

  past(): PastGame {
    return this.#news.end!.past;
  }

  /** Until the next news. */
  stopClock(): void {
    this.clock.stop();
  }

  hear(news: GameNews): void {
    const isChange = news.moveCount !== this.#news.moveCount || (news.end !== null && this.#news.end === null);
    this.#news = news;
    this.clock.set({ ...news, isRunning: news.end === null });
    if (isChange) this.publish(snapshotOf(news));
  }

  giveUp(): Promise<Result<void>> {
    return this.#ask({ type: 'give-up' });
  }
}

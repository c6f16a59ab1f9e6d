import { Publisher } from '../../core/session/publisher.ts';
import { GameClock, type Clock, type Timers } from '../../core/session/clock.ts';
import { LocalSession } from '../../core/session/local-session.ts';
import type { GameRecord } from '../../core/rules/record.ts';
import { refuse, type Result } from '../../core/result.ts';
import type { Session, Snapshot } from '../../core/session/session.ts';
import type { Pile } from '../../games/patience/cards.ts';
import type { Layout } from '../../games/patience/layout.ts';
import type { PatienceMove } from '../../games/patience/moves.ts';
import type { Table } from '../../games/patience/table.ts';
import type { DailyEnding, EndCause } from '../../protocol/games/daily.ts';
import type { DailyRules } from './daily-rules.ts';

/** Some twenty times what a win takes. It bounds the memory of a game, and the size of its record. */
export const MOST_DAILY_MOVES = 5000;

const NO_UNDO = refuse('The daily deal has no undo.');

type TableSnapshot = Snapshot<Table, PatienceMove>;

export type DailyResult = { readonly score: number; readonly durationMs: number; readonly record: GameRecord };

type DailySetup = {
  readonly rules: DailyRules;
  readonly cards: Pile;
  readonly name: string;
  readonly timers: Timers;
  /** Gives the id of the score once that is safe, if it is ranked. Peanuts is handed in only if it is cleared. */
  readonly keep: (result: DailyResult) => Promise<string | undefined>;
  /** Called after that, even if the session is closed. */
  readonly onEnd: () => void;
};

/** One game of a daily deal. Only views leave it, and its end waits for its score to be safe. */
export class DailySession extends Publisher<TableSnapshot> implements Session<Table, PatienceMove> {
  readonly clock: Clock;
  readonly #game: LocalSession<object, Layout, PatienceMove, Table>;
  readonly #clock: GameClock;
  readonly #setup: DailySetup;
  #scoredAt = 0;
  #ended: Promise<void> | undefined;
  #ending: DailyEnding | undefined;

  constructor(setup: DailySetup) {
    super();
    const { rules, cards, name, timers } = setup;
    this.#game = LocalSession.start(rules.game, rules.setupOf(cards), { timers, names: [name] });
    this.publish(this.#game.snapshot());
    this.#setup = setup;
    const clock = new GameClock(timers, 0, { ms: rules.longestMs, ring: () => void this.end('clock') });
    const { hasClock } = this.snapshot().view.variant;
    this.#clock = clock;
    this.clock = {
      elapsed: () => clock.elapsed(),
      remaining: () => (hasClock ? clock.remaining() : undefined),
      pause() {},
      resume() {},
    };
    clock.resume();
    this.#game.subscribe((snapshot) => this.#follow(snapshot));
  }

  /** Undefined until a snapshot shows the end. */
  get ending(): DailyEnding | undefined {
    return this.#ending;
  }

  /** It holds the whole deck, so it is never for the player. */
  record(): GameRecord {
    return this.#game.record();
  }

  async send(move: PatienceMove): Promise<Result<void>> {
    // A timer runs late on a busy server, and a move must not slip in before it.
    if (this.#clock.remaining() === 0) void this.end('clock');
    const answer = this.#ended ? refuse('The game is over.') : this.#play(move);
    await this.#ended;
    return answer;
  }

  undo(): Promise<Result<void>> {
    return Promise.resolve(NO_UNDO);
  }

  redo(): Promise<Result<void>> {
    return Promise.resolve(NO_UNDO);
  }

  /** Ends the game as it stands, unless it has ended. Settles once the end shows. */
  end(cause: EndCause): Promise<void> {
    return (this.#ended ??= this.#conclude(cause));
  }

  override close(): void {
    super.close();
    void this.end('given-up');
  }

  #play(move: PatienceMove): Result<void> | Promise<Result<void>> {
    return move === 'timeout' ? refuse("Only the server's clock can end the game so.") : this.#game.send(move);
  }

  #follow(snapshot: TableSnapshot): void {
    if (snapshot.outcome || snapshot.view.score > this.snapshot().view.score) this.#scoredAt = this.#clock.elapsed();
    if (snapshot.outcome) void this.end('finished');
    else if (snapshot.moveCount >= MOST_DAILY_MOVES) void this.end('moves');
    else this.publish(snapshot);
  }

  async #conclude(cause: EndCause): Promise<void> {
    this.#clock.pause();
    this.#game.close();
    const last = this.#game.snapshot();
    const counts = last.outcome !== undefined || !last.view.variant.hasClock;
    const score = counts ? last.view.score : 0;
    const durationMs = this.#scoredAt;
    const result = { score, durationMs, record: this.record() };
    const scoreId = await (counts ? this.#setup.keep(result) : undefined);
    this.#setup.onEnd();
    this.#ending = { cause, durationMs, scoreId };
    const outcome = { scores: [score], winners: [] };
    this.publish(
      last.outcome ? last : { ...last, view: { ...last.view, status: 'timeout', score }, outcome, played: 'timeout' },
    );
  }
}

import { Publisher } from './publisher.ts';
import { GameClock, type Clock, type Timers } from './clock.ts';
import type { TurnGame } from '../rules/game.ts';
import { GameLog, type LogStep } from '../rules/game-log.ts';
import { newRecord, type GameRecord } from '../rules/record.ts';
import { DONE, ok, refuse, unwrap, type Result } from '../result.ts';
import type { Session, Snapshot } from './session.ts';

export type SessionOptions<Move> = {
  readonly timers: Timers;
  readonly allowUndo?: boolean;
  /** The session plays `move` by itself when the clock reaches `ms`. */
  readonly timeLimit?: { readonly ms: number; readonly move: Move };
  /** The clock's reading, for a game that goes on from a save. */
  readonly elapsed?: number;
  /** The players of a new game, for its record. */
  readonly names?: readonly string[];
};

/** A turn-based game that runs in this process. Its clock starts at once. */
export class LocalSession<Setup, State, Move, View>
  extends Publisher<Snapshot<View, Move>>
  implements Session<View, Move>
{
  readonly clock: Clock;
  /** It holds the hidden cards, so it is for the host, and not part of `Session`. */
  readonly log: GameLog<Setup, State, Move, View>;
  readonly #game: TurnGame<Setup, State, Move, View>;
  readonly #options: SessionOptions<Move>;
  readonly #clock: GameClock;
  #undone: LogStep<State, Move>[] = [];
  #closed = false;

  /** A new game. */
  static start<Setup, State, Move, View>(
    game: TurnGame<Setup, State, Move, View>,
    setup: Setup,
    options: SessionOptions<NoInfer<Move>>,
  ): LocalSession<Setup, State, Move, View> {
    return unwrap(LocalSession.resume(game, newRecord(game, setup, options.names), options));
  }

  /** Goes on from a record, on the engine that made it. */
  static resume<Setup, State, Move, View>(
    game: TurnGame<Setup, State, Move, View>,
    record: GameRecord,
    options: SessionOptions<NoInfer<Move>>,
  ): Result<LocalSession<Setup, State, Move, View>> {
    const log = GameLog.resume(game, record);
    return log.ok ? ok(new LocalSession(game, log.value, options)) : log;
  }

  private constructor(
    game: TurnGame<Setup, State, Move, View>,
    log: GameLog<Setup, State, Move, View>,
    options: SessionOptions<Move>,
  ) {
    super();
    this.#game = game;
    this.log = log;
    this.#options = options;

    const { timers, timeLimit, elapsed = log.steps.at(-1)?.at } = options;
    const clock = new GameClock(timers, elapsed, timeLimit && { ms: timeLimit.ms, ring: () => this.#timeOutIfDue() });
    this.#clock = clock;
    this.clock = {
      elapsed: () => clock.elapsed(),
      remaining: () => clock.remaining(),
      pause: () => clock.pause(),
      resume: () => {
        if (!this.#closed && !this.snapshot().outcome) clock.resume();
      },
    };
    this.#publish(undefined);
    this.clock.resume();
  }

  record(): GameRecord<Setup, Move> {
    return this.log.record();
  }

  send(move: Move): Promise<Result<void>> {
    // A timer runs late in a hidden tab, and a move must not slip in before it.
    this.#timeOutIfDue();
    // Parsing again keeps every record that a session writes readable.
    const parsed = this.#game.parseMove(move);
    return Promise.resolve(parsed.ok ? this.#play(parsed.value) : parsed);
  }

  undo(): Promise<Result<void>> {
    if (!this.snapshot().canUndo) return Promise.resolve(refuse('There is no move that can be taken back.'));
    this.#undone.push(this.log.takeBack()!);
    const wasOver = this.snapshot().outcome !== undefined;
    this.#publish(undefined);
    if (wasOver) this.clock.resume();
    return Promise.resolve(DONE);
  }

  redo(): Promise<Result<void>> {
    const step = this.#undone.pop();
    if (!step) return Promise.resolve(refuse('There is no move to play again.'));
    this.log.append({ ...step, at: this.#clock.elapsed() });
    this.#publish(step.move);
    return Promise.resolve(DONE);
  }

  override close(): void {
    this.#closed = true;
    this.#clock.pause();
    super.close();
  }

  #timeOutIfDue(): void {
    const { timeLimit } = this.#options;
    if (timeLimit && this.#clock.remaining() === 0 && !this.snapshot().outcome) this.#play(timeLimit.move);
  }

  #play(move: Move): Result<void> {
    const played = this.log.play(move, this.#clock.elapsed());
    if (!played.ok) return played;
    this.#undone = [];
    this.#publish(move);
    return DONE;
  }

  #publish(played: Move | undefined): void {
    const { rules, state, outcome, steps } = this.log;
    if (outcome) this.#clock.pause();
    const canUndo = this.#options.allowUndo === true && steps.length > 0;
    const canRedo = this.#undone.length > 0;
    this.publish({ view: rules.view(state), outcome, played, moveCount: steps.length, canUndo, canRedo });
  }
}

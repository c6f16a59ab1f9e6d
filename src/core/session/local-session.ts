import { GameClock, type Clock, type Timers } from './clock.ts';
import type { TurnGame } from '../rules/game.ts';
import { LIMITS } from '../limits.ts';
import { newRecord, type GameRecord } from '../rules/record.ts';
import { replay } from '../rules/replay.ts';
import { DONE, ok, refuse, unwrap, type Result } from '../result.ts';
import type { TurnRules } from '../rules/rules.ts';
import type { Session, Snapshot } from './session.ts';

export type SessionOptions<Move> = {
  readonly timers: Timers;
  readonly allowUndo?: boolean;
  /** The session plays `move` by itself when the clock reaches `ms`. */
  readonly timeLimit?: { readonly ms: number; readonly move: Move };
  /** The clock's reading, for a game that goes on from a save. */
  readonly elapsed?: number;
};

type Step<State, Move> = { readonly move: Move; readonly at: number; readonly state: State };

/** A turn-based game that runs in this process. Its clock starts at once. */
export class LocalSession<Setup, State, Move, View> implements Session<View, Move> {
  readonly clock: Clock;
  readonly #game: TurnGame<Setup, State, Move, View>;
  readonly #rules: TurnRules<Setup, State, Move, View>;
  readonly #header: GameRecord<Setup, Move>;
  readonly #options: SessionOptions<Move>;
  readonly #opening: State;
  readonly #steps: Step<State, Move>[];
  readonly #listeners = new Set<(snapshot: Snapshot<View, Move>) => void>();
  readonly #clock: GameClock;
  #undone: Step<State, Move>[] = [];
  #snapshot: Snapshot<View, Move>;
  #closed = false;

  /** A new game. */
  static start<Setup, State, Move, View>(
    game: TurnGame<Setup, State, Move, View>,
    setup: Setup,
    options: SessionOptions<NoInfer<Move>>,
  ): LocalSession<Setup, State, Move, View> {
    return unwrap(LocalSession.resume(game, newRecord(game, setup), options));
  }

  /** Goes on from a record, on the engine that made it. */
  static resume<Setup, State, Move, View>(
    game: TurnGame<Setup, State, Move, View>,
    record: GameRecord,
    options: SessionOptions<NoInfer<Move>>,
  ): Result<LocalSession<Setup, State, Move, View>> {
    const steps: Step<State, Move>[] = [];
    const replayed = replay(game, record, (_, move, state) =>
      steps.push({ move, state, at: record.at?.[steps.length] ?? 0 }),
    );
    return replayed.ok ? ok(new LocalSession(game, replayed.value.record, steps, options)) : replayed;
  }

  private constructor(
    game: TurnGame<Setup, State, Move, View>,
    record: GameRecord<Setup, Move>,
    steps: Step<State, Move>[],
    options: SessionOptions<Move>,
  ) {
    this.#game = game;
    this.#rules = game.engines[record.engine - 1]!;
    this.#header = record;
    this.#options = options;
    this.#opening = this.#rules.start(record.setup);
    this.#steps = steps;
    this.#snapshot = this.#look(undefined);

    const { timers, timeLimit, elapsed = steps.at(-1)?.at } = options;
    const clock = new GameClock(timers, elapsed, timeLimit && { ms: timeLimit.ms, ring: () => this.#timeOutIfDue() });
    this.#clock = clock;
    this.clock = {
      elapsed: () => clock.elapsed(),
      remaining: () => clock.remaining(),
      pause: () => clock.pause(),
      resume: () => {
        if (!this.#closed && !this.#snapshot.outcome) clock.resume();
      },
    };
    this.clock.resume();
  }

  snapshot(): Snapshot<View, Move> {
    return this.#snapshot;
  }

  /** The game so far. It holds the hidden cards, so it is for the host, and not part of `Session`. */
  record(): GameRecord<Setup, Move> {
    return { ...this.#header, moves: this.#steps.map(({ move }) => move), at: this.#steps.map(({ at }) => at) };
  }

  subscribe(listener: (snapshot: Snapshot<View, Move>) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  send(move: Move): Promise<Result<void>> {
    // A timer runs late in a hidden tab, and a move must not slip in before it.
    this.#timeOutIfDue();
    // Parsing again keeps every record that a session writes readable.
    const parsed = this.#game.parseMove(move);
    return Promise.resolve(parsed.ok ? this.#play(parsed.value) : parsed);
  }

  undo(): Promise<Result<void>> {
    if (!this.#snapshot.canUndo) return Promise.resolve(refuse('There is no move that can be taken back.'));
    this.#undone.push(this.#steps.pop()!);
    const wasOver = this.#snapshot.outcome !== undefined;
    this.#publish(undefined);
    if (wasOver) this.clock.resume();
    return Promise.resolve(DONE);
  }

  redo(): Promise<Result<void>> {
    const step = this.#undone.pop();
    if (!step) return Promise.resolve(refuse('There is no move to play again.'));
    this.#advance(step.move, step.state);
    return Promise.resolve(DONE);
  }

  close(): void {
    this.#closed = true;
    this.#clock.pause();
    this.#listeners.clear();
  }

  get #state(): State {
    return this.#steps.at(-1)?.state ?? this.#opening;
  }

  #timeOutIfDue(): void {
    const { timeLimit } = this.#options;
    if (timeLimit && this.#clock.remaining() === 0 && !this.#snapshot.outcome) this.#play(timeLimit.move);
  }

  #play(move: Move): Result<void> {
    if (this.#steps.length >= LIMITS.moves) return refuse('A game may have at most 1,000,000 moves.');
    const next = this.#rules.play(this.#state, move);
    if (!next.ok) return next;
    this.#undone = [];
    this.#advance(move, next.value);
    return DONE;
  }

  #advance(move: Move, state: State): void {
    this.#steps.push({ move, state, at: this.#clock.elapsed() });
    if (this.#rules.outcome(state)) this.#clock.pause();
    this.#publish(move);
  }

  #look(played: Move | undefined): Snapshot<View, Move> {
    return {
      view: this.#rules.view(this.#state),
      outcome: this.#rules.outcome(this.#state),
      played,
      moveCount: this.#steps.length,
      canUndo: this.#options.allowUndo === true && this.#steps.length > 0,
      canRedo: this.#undone.length > 0,
    };
  }

  #publish(played: Move | undefined): void {
    const snapshot = this.#look(played);
    this.#snapshot = snapshot;
    for (const listener of this.#listeners) listener(snapshot);
  }
}

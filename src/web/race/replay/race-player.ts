// A finished race that plays by itself. A place is a count of everybody's moves.
import type { GameLog } from '../../../core/rules/game-log.ts';
import { timeTaken, type Clock, type Timers } from '../../../core/session/clock.ts';
import { Publisher } from '../../../core/session/publisher.ts';
import type { Snapshot } from '../../../core/session/session.ts';
import { refuse, type Result } from '../../../core/result.ts';
import { tableOf } from '../../../games/patience/layout.ts';
import type { PatienceMove } from '../../../games/patience/moves.ts';
import type { Table } from '../../../games/patience/table.ts';
import { callTimes, deadlineOf } from '../../../games/peanuts/race/times.ts';
import { standingsOf, type Race, type RaceMove, type RaceSetup } from '../../../games/peanuts/race/game.ts';
import type { RaceStanding } from '../../../games/peanuts/race/standings.ts';
import type { StandingsNews } from '../../../protocol/games/race.ts';
import { LONGEST_PAUSE_MS, SHORTEST_PAUSE_MS } from '../../card-table/replay/replay-player.ts';
import type { TableSession } from '../../card-table/state/control.ts';
import { ReplayPlayer } from '../../replay/replay-player.ts';

type RaceLog = GameLog<RaceSetup, Race, RaceMove, readonly RaceStanding[]>;

const readOnly = (): Promise<Result<void>> => Promise.resolve(refuse('This is a replay.'));

/** One player's table, which nobody can play. */
class WatchedTable extends Publisher<Snapshot<Table, PatienceMove>> implements TableSession {
  readonly clock: Clock;
  readonly send = readOnly;
  readonly undo = readOnly;
  readonly redo = readOnly;

  constructor(clock: Clock) {
    super();
    this.clock = clock;
  }
}

export class RacePlayer extends ReplayPlayer {
  readonly stepName = 'move';
  readonly length: number;
  /** By player. */
  readonly tables: readonly TableSession[];
  readonly #tables: readonly WatchedTable[];
  readonly #log: RaceLog;
  readonly #timers: Timers;
  #cancelNext = (): void => {};

  constructor(log: RaceLog, timers: Timers) {
    super();
    this.#log = log;
    this.#timers = timers;
    this.length = log.steps.length;
    const elapsed = (): number => this.#timeAt(this.place.peek());
    const remaining = (): number =>
      Math.max(0, deadlineOf(log.header.setup, log.steps.slice(0, this.place.peek())) - elapsed());
    const clock = { elapsed, remaining, pause() {}, resume() {} };
    this.tables = this.#tables = log.state.racers.map(() => new WatchedTable(clock));
    for (const player of this.#tables.keys()) this.#publish(player, 0, undefined);
  }

  get placeText(): string {
    return `${this.place.value} / ${this.length} · ${timeTaken(this.#timeAt(this.place.value))}`;
  }

  fieldAt(place = this.place.value): Pick<StandingsNews, 'standings' | 'clearedAtMs'> {
    const race = this.#log.stateAfter(place);
    return { standings: standingsOf(race), clearedAtMs: callTimes(this.#log.steps.slice(0, place), race) };
  }

  #timeAt(place: number): number {
    return this.#log.steps[place - 1]?.at ?? 0;
  }

  protected show(place: number): void {
    const from = this.place.peek();
    const step = place === from + 1 ? this.#log.steps[from]!.move : undefined;
    if (typeof step === 'object') {
      if (step.move !== 'give-up') this.#publish(step.player, place, step.move === 'restart' ? undefined : step.move);
    } else if (place !== from && !step)
      for (const player of this.#tables.keys()) this.#publish(player, place, undefined);
  }

  #publish(player: number, moveCount: number, played: PatienceMove | undefined): void {
    const view = tableOf(this.#log.stateAfter(moveCount).racers[player]!.layout);
    this.#tables[player]!.publish({ view, played, moveCount, outcome: undefined, canUndo: false, canRedo: false });
  }

  protected run(): void {
    this.#cancelNext();
    if (!this.isPlaying.peek()) return;
    const place = this.place.peek();
    const taken = this.#timeAt(place + 1) - this.#timeAt(place);
    // The moves of all players share the time, so each table still moves at a pace that can be followed.
    const pause = Math.min(Math.max(taken, SHORTEST_PAUSE_MS / this.#tables.length), LONGEST_PAUSE_MS);
    this.#cancelNext = this.#timers.after(pause / this.speed.peek(), () => this.seek(place + 1));
  }
}

// An action game's record holds only the changes of each player's controls. This replays them as moves.
import type { Game } from './game.ts';
import { ok, refuse, type Result } from '../result.ts';
import type { Rules, TickRules } from './rules.ts';

export const TICKS_PER_SECOND = 60;
export const LAST_TICK = 1_000_000;
/** A player's controls change no more often than this, which keeps a record small. */
export const TICKS_BETWEEN_CHANGES = 4;

export const millisecondsIn = (ticks: number): number => Math.round((ticks * 1000) / TICKS_PER_SECOND);

/** Runs to `tick`. With a player, it then sets that player's controls until they are changed. */
export type TickMove<Controls> =
  { readonly tick: number } | ({ readonly tick: number; readonly player: number } & Controls);

export type TickRun<World, Controls, Event> = {
  readonly world: World;
  readonly controls: Controls[];
  /** How many steps the world has taken. */
  tick: number;
  /** What happened during the latest move. */
  events: Event[];
};

/** `play` changes its run in place: a copy of the world for every move would cost more than the ticks do. */
interface TickMoveRules<Setup, World, Controls, Event, View> extends Rules<
  Setup,
  TickRun<World, Controls, Event>,
  TickMove<Controls>
> {
  readonly ticks: TickRules<Setup, World, Controls, Event, View>;
}

export type TickGame<Setup, World, Controls, Event, View> = Game<
  Setup,
  TickRun<World, Controls, Event>,
  TickMove<Controls>,
  TickMoveRules<Setup, World, Controls, Event, View>
>;

export function tickMoves<Setup, World, Controls, Event, View>(
  ticks: TickRules<Setup, World, Controls, Event, View>,
): TickMoveRules<Setup, World, Controls, Event, View> {
  type Run = TickRun<World, Controls, Event>;

  function play(run: Run, move: TickMove<Controls>): Result<Run> {
    if (move.tick < run.tick) return refuse(`Moves go in order of tick, and ${move.tick} is before ${run.tick}.`);
    if ('player' in move && move.player >= run.controls.length) {
      return refuse(`There is no player ${move.player}: this game has players 0 to ${run.controls.length - 1}.`);
    }
    const wasOver = ticks.outcome(run.world) !== undefined;
    run.events = [];
    for (; run.tick < move.tick && !ticks.outcome(run.world); run.tick++) {
      run.events.push(...ticks.step(run.world, run.controls));
    }
    if (wasOver || ('player' in move && run.tick < move.tick)) return refuse(`The game ended at tick ${run.tick}.`);
    if ('player' in move) run.controls[move.player] = move;
    return ok(run);
  }

  return {
    ticks,
    start: (setup) => ({ world: ticks.start(setup), controls: ticks.idleControls(setup), tick: 0, events: [] }),
    play,
    outcome: (run) => ticks.outcome(run.world),
  };
}

import { ok } from '../result.ts';
import { tickMoves, type TickGame, type TickMove } from '../rules/ticks.ts';

type Race = { tick: number; places: number[] };
type Pedal = { push: number };

/** Two runners move by their push on each tick, and the first to 1000 wins. */
export const race: TickGame<object, Race, Pedal, string, Race> = {
  id: 'race',
  title: 'Race',
  parseSetup: () => ok({}),
  parseMove: (raw) => ok(raw as TickMove<Pedal>),
  engines: [
    tickMoves<object, Race, Pedal, string, Race>({
      start: () => ({ tick: 0, places: [0, 0] }),
      idleControls: () => [{ push: 0 }, { push: 0 }],
      step(world, controls) {
        world.places = world.places.map((place, player) => place + controls[player]!.push);
        return [`tick ${++world.tick}`];
      },
      clone: (world) => ({ ...world }),
      outcome: ({ places }) => (places[0]! >= 1000 ? { scores: places, winners: [0] } : undefined),
      view: (world) => ({ ...world }),
    }),
  ],
  report: () => ({ status: 'playing' }),
  describe: () => '',
};

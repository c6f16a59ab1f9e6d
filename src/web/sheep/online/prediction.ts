// The craft, flown on from the server's latest update by the rules' own motion. It never touches a bubble or a score.
import type { Controls, Craft } from '../../../games/sheep/craft.ts';
import type { Predictor } from '../../../games/sheep/game.ts';
import type { Level } from '../../../games/sheep/level.ts';
import type { Terms } from '../../../games/sheep/scoring.ts';
import type { SheepEvent } from '../../../games/sheep/world.ts';
import type { WorldUpdate, Steering } from '../../../protocol/games/sheep/messages.ts';

type Predicted = { readonly engine: Predictor; readonly level: Level; readonly terms: Terms };

export class Prediction {
  readonly crafts: Craft[];
  readonly level: Level;
  readonly terms: Terms;
  /** A fall is taken off these, and nobody sees them. */
  readonly scores: number[];
  tick: number;
  readonly #engine: Predictor;
  readonly #update: WorldUpdate;

  constructor({ engine, level, terms }: Predicted, update: WorldUpdate) {
    this.#engine = engine;
    this.level = level;
    this.terms = terms;
    this.#update = update;
    this.tick = update.tick;
    this.crafts = update.seats.map(({ craft }) => ({ ...craft }));
    this.scores = update.seats.map(({ score }) => score);
  }

  /** `moves` are the page's own, in order. Any other craft is taken to hold its controls. Returns the blows. */
  step(moves: readonly Steering[]): SheepEvent[] {
    const controls = this.crafts.map((_, player) => this.#controlsOf(player, moves));
    return this.#engine.predict(this, controls).filter(({ type }) => type === 'wall' || type === 'shove');
  }

  #controlsOf(player: number, moves: readonly Steering[]): Controls {
    const { controls, playedUntil } = this.#update.seats[player]!;
    const isDue = (move: Steering): boolean =>
      move.player === player && move.tick >= playedUntil && move.tick <= this.tick;
    return moves.findLast(isDue) ?? controls;
  }
}

import { randomInt } from 'node:crypto';
import { MEBIBYTE } from '../../core/limits.ts';
import { DECK, type Pile } from '../../games/patience/cards.ts';
import { highestScore, Solver, SolverMemory } from '../../games/patience/solver/solver.ts';
import type { TerminalGame } from '../../games/card-games.ts';
import { DAILY_RULES } from '../../games/daily-rules.ts';

const SOLVER_BYTES = 16 * MEBIBYTE;
/** Another shuffle is cheaper than a long search. */
const NODES_A_SHUFFLE = 100_000;

/** No seed lies behind it. A deal number could be worked out from the first few cards. */
export function shuffled(): Pile {
  const left = [...DECK];
  return DECK.map(() => left.splice(randomInt(left.length), 1)[0]!);
}

/** Shuffles until the solver has put all 52 cards up. It holds its thread for as long as that takes. */
export function winnableShuffle(id: TerminalGame): Pile {
  const { game, setupOf } = DAILY_RULES[id];
  const memory = new SolverMemory(SOLVER_BYTES);
  for (;;) {
    const cards = shuffled();
    const layout = game.engines.at(-1)!.start(setupOf({ cards }));
    if (highestScore(layout) < DECK.length) continue;
    const solver = new Solver(layout, memory);
    solver.advance(NODES_A_SHUFFLE);
    if (solver.solution.score === DECK.length) return cards;
  }
}

import type { TurnGame } from '../rules/game.ts';
import { ok, refuse } from '../result.ts';

type Count = { readonly goal: number; readonly total: number };

/** The smallest game there is: add numbers until the total is exactly the goal. A 0 gives up. */
export const counting: TurnGame<{ goal: number }, Count, number, number> = {
  id: 'counting',
  title: 'Counting',
  parseSetup: (raw) => ok({ goal: (raw as { goal?: number }).goal ?? 10 }),
  parseMove: (raw) => (typeof raw === 'number' ? ok(raw) : refuse('A move is a number.')),
  engines: [
    {
      start: ({ goal }) => ({ goal, total: 0 }),
      play({ goal, total }, move) {
        if (total === goal) return refuse('The game is over.');
        return total + move > goal
          ? refuse('That is too much.')
          : ok({ goal: move === 0 ? total : goal, total: total + move });
      },
      outcome: ({ goal, total }) => (total === goal ? { scores: [total], winners: [0] } : undefined),
      view: ({ total }) => total,
    },
  ],
  report: ({ total }) => ({ status: `at ${total}` }),
  describe: ({ total }) => `At ${total}.`,
};

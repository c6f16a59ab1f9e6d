import type { Timers } from '../../core/session/clock.ts';
import { LocalSession, type SessionOptions } from '../../core/session/local-session.ts';
import type { GameRecord } from '../../core/rules/record.ts';
import type { Deal } from '../../games/patience/deal.ts';
import type { PatienceGame } from '../../games/patience/game.ts';
import type { PatienceMove } from '../../games/patience/moves.ts';
import type { DrawMode } from '../../games/patience/variant.ts';
import { peanuts, PEANUTS_CLOCK_SECONDS } from '../../games/peanuts/game.ts';
import { thirteenOut } from '../../games/thirteen-out/game.ts';
import type { TerminalGame } from '../../games/card-games.ts';
import type { DealtGame, TableCoach } from './play.ts';

/** A game that was played to its end, on the manual's clock, with no undo and no hint. */
export type RankedGame = {
  readonly draw: DrawMode;
  readonly score: number;
  readonly durationMs: number;
  readonly record: GameRecord;
};

export type DealerSetup = {
  readonly timers: Timers;
  readonly game: TerminalGame;
  /** The player's, for the record. */
  readonly name: string;
  /** Peanuts' clock. 13 Out has none. */
  readonly clockSeconds: number;
  readonly shuffle: () => Deal;
  /** `record` gives the game so far. */
  readonly coach: <Setup>(rules: PatienceGame<Setup>, record: () => GameRecord<Setup, PatienceMove>) => TableCoach;
  /** Called once for each game as soon as it ends, before any screen hears of it. */
  readonly onEnd: (record: GameRecord, ranked: RankedGame | undefined) => void;
};

/** Deals a game in this process. `draw` is for 13 Out. */
export function dealGame(dealer: DealerSetup, draw: DrawMode): DealtGame {
  const { timers, game, clockSeconds, shuffle } = dealer;
  return game === '13out'
    ? startGame(dealer, thirteenOut, { ...shuffle(), draw, rules: 'manual' }, { timers, allowUndo: true })
    : startGame(dealer, peanuts, shuffle(), { timers, timeLimit: { ms: clockSeconds * 1000, move: 'timeout' } });
}

function startGame<Setup extends Deal>(
  dealer: DealerSetup,
  rules: PatienceGame<Setup>,
  setup: Setup,
  options: SessionOptions<PatienceMove>,
): DealtGame {
  const { timeLimit } = options;
  const game = LocalSession.start(rules, setup, { ...options, names: [dealer.name] });
  const coach = dealer.coach(rules, () => game.record());
  let isRanked = !timeLimit || timeLimit.ms === PEANUTS_CLOCK_SECONDS * 1000;
  let isOver = false;
  const end = (record: GameRecord): void => {
    const { status, score, variant } = game.snapshot().view;
    const result = { draw: variant.draw, score, durationMs: game.clock.elapsed(), record };
    isOver = true;
    dealer.onEnd(record, isRanked && status === 'finished' ? result : undefined);
  };
  game.subscribe(({ outcome }) => outcome && end(game.record()));
  return {
    dealNumber: 'deal' in setup ? setup.deal : undefined,
    isRanked: () => isRanked,
    coach: {
      hint() {
        isRanked = false;
        return coach.hint();
      },
      par: () => coach.par(),
      stop: () => coach.stop(),
    },
    session: {
      clock: game.clock,
      snapshot: () => game.snapshot(),
      subscribe: (listener) => game.subscribe(listener),
      send: (move) => game.send(move),
      undo() {
        if (game.snapshot().canUndo) isRanked = false;
        return game.undo();
      },
      redo: () => game.redo(),
      close() {
        game.close();
        if (isOver) return;
        const record = game.record();
        const { moves, at = [] } = record;
        // A game on a clock that is left before its end scores 0, as one that ran out of time does.
        end(timeLimit ? { ...record, moves: [...moves, timeLimit.move], at: [...at, game.clock.elapsed()] } : record);
      },
    },
  };
}

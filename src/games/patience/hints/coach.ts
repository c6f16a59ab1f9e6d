// The solver as a player meets it. It sees the hidden cards, so it lives beside the session, and never in a screen.
import type { GameRecord } from '../../../core/rules/record.ts';
import { replay } from '../../../core/rules/replay.ts';
import { unwrap } from '../../../core/result.ts';
import { isUseful } from './advice.ts';
import { shortName } from '../cards.ts';
import type { PatienceGame } from '../game.ts';
import { applyMove, scoreOf, statusOf, tableOf, type Layout } from '../layout.ts';
import { legalMoves } from '../legal.ts';
import { isCardMove, partsOf, type PatienceMove } from '../moves.ts';
import type { Solution } from '../solver/solver.ts';
import type { SolverQuestion, SolverRunner } from '../solver/solver-runner.ts';
import type { Table } from '../table.ts';

export type Hint = {
  /** With `won` the move leads to a win. With `unknown` it is only a likely one, and with `lost` there is none. */
  readonly verdict: Solution['verdict'];
  readonly move: PatienceMove | undefined;
  /** How often to play it: a deal from the stock may be needed several times. */
  readonly times: number;
  readonly sentence: string;
};

/** Where a lost game went wrong. */
export type TurningPoint =
  | { readonly kind: 'never-winnable' | 'not-found' }
  | {
      readonly kind: 'found';
      /** The game could still be won after this many moves. */
      readonly moveCount: number;
      /** The move that came next, and whether it is proved to be the one that lost. */
      readonly mistake: string;
      readonly isProved: boolean;
    };

/** Every answer is undefined if `stop` came first. */
export interface Coach {
  hint(): Promise<Hint | undefined>;
  /** The best score that the solver finds from the deal, and never less than the player's. */
  par(): Promise<number | undefined>;
  /** Looks for a better score in idle time, from here or from after a hint, so that later hints lead to it. */
  ponder(after?: Hint): Promise<void>;
  turningPoint(): Promise<TurningPoint | undefined>;
  stop(): void;
}

type Effort = Omit<SolverQuestion, 'layout'>;

const HINT: Effort = { nodes: 1_000_000, nodesForScore: 30_000 };
export const PAR: Effort = { nodes: 400_000, nodesForScore: 400_000 };
export const QUICK_LOOK: Effort = { nodes: 200_000, nodesForScore: 0 };

/** "the 7♦ onto the 8♠" */
function shiftInWords(table: Table, move: PatienceMove): string {
  const { words } = table.variant;
  if (move === 'timeout') return 'leaving the draw pile uncleared';
  if (!isCardMove(move)) return move === 'flip' ? `turning up the ${words.reserve}` : `dealing from the ${words.stock}`;
  const { card, target } = partsOf(move);
  if (target === 'F') return `the ${shortName(card)} to its ${words.foundation}`;
  const onto = table.columns[target - 1]!.at(-1);
  return `the ${shortName(card)} ${onto ? `onto the ${shortName(onto)}` : 'to an empty column'}`;
}

const timesFirst = (moves: readonly PatienceMove[]): number =>
  moves[0] === 'turn'
    ? Math.max(
        1,
        moves.findIndex((move) => move !== 'turn'),
      )
    : 1;

function instruction(table: Table, moves: readonly PatienceMove[]): string {
  const { words } = table.variant;
  const [move = 'turn'] = moves;
  if (move === 'flip') return `Turn up the ${words.reserve}.`;
  if (move !== 'turn') return `Move ${shiftInWords(table, move)}.`;
  const turns = timesFirst(moves);
  return `Deal from the ${words.stock}${turns > 1 ? ` ${turns} times` : ''}.`;
}

function hintFrom(table: Table, { verdict, moves }: Pick<Solution, 'verdict' | 'moves'>): Hint {
  if (verdict === 'won')
    return { verdict, move: moves[0], times: timesFirst(moves), sentence: instruction(table, moves) };
  if (verdict === 'lost')
    return { verdict, move: undefined, times: 0, sentence: 'There is no way left to win this game.' };
  const likely = legalMoves(table)
    .filter((move) => move === 'turn' || isUseful(table, move))
    .slice(0, 1);
  return {
    verdict,
    move: likely[0],
    times: likely.length,
    sentence: `No sure win was found. ${likely[0] ? instruction(table, likely) : ''}`.trim(),
  };
}

/** The rest of a win, and whether as much thought went into it as goes into par. */
type Way = Pick<Solution, 'moves' | 'score'> & { readonly isDeep: boolean };

const keyOf = (layout: Layout): string => JSON.stringify(layout);

export class SolverCoach<Setup> implements Coach {
  readonly #game: PatienceGame<Setup>;
  readonly #record: () => GameRecord<Setup, PatienceMove>;
  readonly #solverRunner: SolverRunner;
  /** The best win known from each layout. Each hint leads to a way that scores more or is shorter, so they never circle. */
  readonly #line = new Map<string, Way>();

  constructor(game: PatienceGame<Setup>, record: () => GameRecord<Setup, PatienceMove>, solverRunner: SolverRunner) {
    this.#game = game;
    this.#record = record;
    this.#solverRunner = solverRunner;
  }

  async hint(): Promise<Hint | undefined> {
    const layout = this.#layouts().at(-1)!;
    if (statusOf(layout) !== 'playing')
      return { verdict: 'unknown', move: undefined, times: 0, sentence: 'The game is over.' };
    const known = this.#line.get(keyOf(layout));
    if (known) return hintFrom(tableOf(layout), { verdict: 'won', moves: known.moves });
    // The player comes before any pondering.
    this.#solverRunner.stop();
    const solution = await this.#solverRunner.think({ layout, ...HINT });
    if (solution?.verdict === 'won') this.#follow(layout, solution, false);
    return solution && hintFrom(tableOf(layout), solution);
  }

  async ponder(after?: Hint): Promise<void> {
    let layout = this.#layouts().at(-1)!;
    for (let left = after?.times ?? 0; left > 0; left--) layout = applyMove(layout, after!.move!);
    const hasScore = layout.variant.endsWith === 'reserve' && statusOf(layout) === 'playing';
    if (!hasScore || this.#line.get(keyOf(layout))?.isDeep) return;
    const solution = await this.#solverRunner.think({ layout, ...PAR });
    if (solution?.verdict === 'won') this.#follow(layout, solution, true);
  }

  async par(): Promise<number | undefined> {
    const layouts = this.#layouts();
    const solution = await this.#solverRunner.think({ layout: layouts[0]!, ...PAR });
    return (
      solution && Math.max(solution.score, ...layouts.filter((each) => statusOf(each) === 'finished').map(scoreOf))
    );
  }

  /** A lost game stays lost, so halving finds the move. The last layout is taken to be lost. */
  async turningPoint(): Promise<TurningPoint | undefined> {
    const layouts = this.#layouts();
    let [won, notWon] = [-1, layouts.length - 1];
    let isProved = true;
    while (notWon - won > 1) {
      const middle = (won + notWon) >> 1;
      const solution = await this.#solverRunner.think({ layout: layouts[middle]!, ...QUICK_LOOK });
      if (!solution) return undefined;
      if (solution.verdict === 'won') {
        won = middle;
        this.#follow(layouts[middle]!, solution, false);
      } else [notWon, isProved] = [middle, solution.verdict === 'lost'];
    }
    if (won < 0) return { kind: isProved ? 'never-winnable' : 'not-found' };
    return {
      kind: 'found',
      moveCount: won,
      mistake: shiftInWords(tableOf(layouts[won]!), this.#record().moves[won]!),
      isProved,
    };
  }

  stop(): void {
    this.#solverRunner.stop();
  }

  /** The deal, and the layout after each move. */
  #layouts(): Layout[] {
    const record = this.#record();
    const layouts = [this.#game.engines[record.engine - 1]!.start(record.setup)];
    unwrap(replay(this.#game, record, (_before, _move, after) => layouts.push(after)));
    return layouts;
  }

  #follow(start: Layout, { moves, score }: Solution, isDeep: boolean): void {
    let layout = start;
    for (const [index, move] of moves.entries()) {
      const [key, found] = [keyOf(layout), { moves: moves.slice(index), score }];
      const known = this.#line.get(key);
      const isBetter =
        !known || score > known.score || (score === known.score && found.moves.length < known.moves.length);
      this.#line.set(key, { ...(isBetter ? found : known), isDeep: isDeep || known?.isDeep === true });
      layout = applyMove(layout, move);
    }
  }
}

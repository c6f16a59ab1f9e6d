import type { Signal } from '@preact/signals';
import type { LocalSession, SessionOptions } from '../../../core/session/local-session.ts';
import type { Result } from '../../../core/result.ts';
import type { GameRecord } from '../../../core/rules/record.ts';
import { SolverCoach } from '../../../games/patience/hints/coach.ts';
import type { Deal } from '../../../games/patience/deal.ts';
import type { PatienceGame } from '../../../games/patience/game.ts';
import { gradeOf, type Grade, type GradedDeals } from '../../../games/patience/grades.ts';
import type { EarlierMove } from '../../../games/patience/hints/guide.ts';
import type { Layout } from '../../../games/patience/layout.ts';
import type { PatienceMove } from '../../../games/patience/moves.ts';
import type { Table } from '../../../games/patience/table.ts';
import { pageTimers } from '../../app/timers.ts';
import { planFairly } from '../coaching/fair-client.ts';
import { Hints } from '../coaching/hints.ts';
import { AutoMoves } from '../coaching/auto-moves.ts';
import { solverRunner } from '../coaching/solver-runner.ts';
import { TableControl } from '../state/control.ts';
import { keepResults, type Results } from '../statistics/results-store.ts';
import { isMenuOrDialogOpen } from '../ui/menu.tsx';
import { tableOptions } from '../ui/table-options.tsx';
import type { KeptSeries } from '../../storage/kept-series.ts';
import type { Difficulty } from './difficulty.tsx';
import type { CardSeries } from './series.ts';

export type PatienceSession<Setup> = LocalSession<Setup, Layout, PatienceMove, Table>;

/** What a card game tells the shared table about itself. */
export type Dealer<Setup> = {
  readonly game: PatienceGame<Setup>;
  readonly series: KeptSeries<CardSeries<Setup>>;
  readonly resultsStore: Signal<Results>;
  readonly difficulty: Signal<Difficulty | undefined>;
  /** Those for the rules of this setup. */
  readonly gradedDeals: (setup: Setup) => GradedDeals;
  /** An easy deal in which the lessons of the guide come up soon, under the game's default rules. */
  readonly guidedDeal: number;
  /** The setup of a deal under the player's options, with whatever a link says on top. */
  readonly setupFor: (deal: number, link?: URLSearchParams) => Result<Setup>;
  /** A timed game has no undo and no hint. Undefined for a game that is never timed. */
  readonly clock?: { readonly seconds: number; readonly isWanted: () => boolean };
  /** The key in the book for games like this one. */
  readonly wayOf: (setup: Setup, isTimed: boolean) => string;
};

/** One game on the table, with all that serves it. */
export type Dealt<Setup> = {
  readonly session: PatienceSession<Setup>;
  readonly control: TableControl;
  readonly hints: Hints;
  readonly autoMoves: AutoMoves;
  readonly setup: Setup;
  /** Undefined for a game that was set up card by card. */
  readonly number: number | undefined;
  readonly grade: Grade | undefined;
  readonly isTimed: boolean;
  /** Differs for each game that is dealt. */
  readonly serial: number;
};

export function sessionOptions(
  { clock }: Pick<Dealer<unknown>, 'clock'>,
  isTimed: boolean,
): SessionOptions<PatienceMove> {
  if (!isTimed) return { timers: pageTimers, allowUndo: true };
  return { timers: pageTimers, timeLimit: clock && { ms: clock.seconds * 1000, move: 'timeout' } };
}

export const earlierMoves = <Setup>({ log }: PatienceSession<Setup>): EarlierMove[] =>
  log.steps.map(({ move }, index) => ({ move, before: log.rules.view(log.stateAfter(index)) }));

let dealtSoFar = 0;

/** A game with no time limit may still be played as a timed one is, with no undo and no hint. */
export function layOut<Setup extends Deal>(
  dealer: Dealer<Setup>,
  session: PatienceSession<Setup>,
  isTimed = session.clock.remaining() !== undefined,
): Dealt<Setup> {
  const { setup } = session.record();
  const number = 'deal' in setup ? setup.deal : undefined;
  const control = new TableControl(session);
  const grade = number === undefined ? undefined : gradeOf(dealer.gradedDeals(setup), number);
  const autoMoves = new AutoMoves(control, () => tableOptions.peek(), pageTimers, {
    earlier: earlierMoves(session),
    isHeld: () => isMenuOrDialogOpen.peek(),
  });
  const coach = new SolverCoach(dealer.game, () => session.record(), solverRunner, planFairly);
  const hints = new Hints(control, autoMoves, coach, !isTimed);
  if (number !== undefined) keepResults(dealer.resultsStore, dealer.wayOf(setup, isTimed), number, session);
  return { session, control, hints, autoMoves, setup, number, grade, isTimed, serial: ++dealtSoFar };
}

/** Turning up the first card is no beginning, since the table may do that by itself. */
export const hasPlayed = ({ moves }: GameRecord): boolean => moves.some((move) => move !== 'flip');

export const isUnderWay = ({ session }: Pick<Dealt<unknown>, 'session'>): boolean =>
  !session.snapshot().outcome && hasPlayed(session.record());

// Makes a whole game from a way to deal. The rest of the rules are in the layout's variant.
import type { Report, TurnGame } from '../../core/rules/game.ts';
import { ok, type Result } from '../../core/result.ts';
import type { Outcome } from '../../core/rules/rules.ts';
import { counted } from '../../core/text/text.ts';
import type { Pile } from './cards.ts';
import { applyMove, scoreOf, statusOf, tableOf, type Layout } from './layout.ts';
import { checkMove } from './legal.ts';
import { parseMove, type PatienceMove } from './moves.ts';
import type { Table } from './table.ts';

export type PatienceGame<Setup> = TurnGame<Setup, Layout, PatienceMove, Table>;

type PatienceReport = Report & {
  readonly score: number;
  readonly columns: readonly Pile[];
  readonly reserve: number;
  readonly stock: number;
  readonly waste: Pile;
};

function play(layout: Layout, move: PatienceMove): Result<Layout> {
  const verdict = checkMove(tableOf(layout), move);
  return verdict.ok ? ok(applyMove(layout, move)) : verdict;
}

function outcome(layout: Layout): Outcome | undefined {
  const status = statusOf(layout);
  return status === 'playing' ? undefined : { scores: [scoreOf(layout)], winners: status === 'finished' ? [0] : [] };
}

function report(layout: Layout): PatienceReport {
  const { columns, reserve, stock, waste } = layout;
  return {
    status: statusOf(layout),
    score: scoreOf(layout),
    columns,
    reserve: reserve.length,
    stock: stock.length,
    waste,
  };
}

function describe(layout: Layout): string {
  const status = statusOf(layout);
  const points = counted(scoreOf(layout), 'point');
  if (status === 'timeout') return 'Out of time, with no points.';
  if (status === 'finished') return `Finished, with ${points}.`;
  return `In play, with ${points} and ${counted(layout.reserve.length, 'card')} in the ${layout.variant.words.reserve}.`;
}

export function patienceGame<Setup>(
  declared: Omit<PatienceGame<Setup>, 'parseMove' | 'engines' | 'report' | 'describe'>,
  start: (setup: Setup) => Layout,
): PatienceGame<Setup> {
  return { ...declared, parseMove, engines: [{ start, play, outcome, view: tableOf }], report, describe };
}

// What a race's log says of each player.
import type { GameLog } from '../../core/rules/game-log.ts';
import { tableOf } from '../../games/patience/layout.ts';
import type { PatienceMove } from '../../games/patience/moves.ts';
import type { Race, RaceMove, RacerMove, RaceSetup } from '../../games/peanuts/race/game.ts';
import type { RaceStanding } from '../../games/peanuts/race/standings.ts';
import type { RaceFigure, TableNews } from '../../protocol/games/race.ts';

export type RaceLog = GameLog<RaceSetup, Race, RaceMove, readonly RaceStanding[]>;

const isAtTable = (move: RacerMove): move is Exclude<RacerMove, 'restart' | 'give-up'> =>
  move !== 'restart' && move !== 'give-up';

export function movesOf(log: RaceLog, seat: number): RacerMove[] {
  const moves: RacerMove[] = [];
  for (const { move: step } of log.steps) if (step !== 'timeout' && step.player === seat) moves.push(step.move);
  return moves;
}

export function movesInThisTry(log: RaceLog, seat: number): PatienceMove[] {
  const moves = movesOf(log, seat);
  return moves.slice(moves.lastIndexOf('restart') + 1).filter(isAtTable);
}

export function tableNews(log: RaceLog, seat: number): TableNews {
  const { layout, status, restarts } = log.state.racers[seat]!;
  const moves = movesOf(log, seat).filter(isAtTable);
  const table = tableOf(layout);
  const view = status === 'given-up' || status === 'timeout' ? { ...table, status: 'timeout' as const } : table;
  return { type: 'table', seat, view, moveCount: moves.length, restarts, played: moves.at(-1) ?? null };
}

export function figuresOf(log: RaceLog, seat: number): Record<RaceFigure, number> {
  const { racers, cleared } = log.state;
  return {
    firstPeanuts: Number(cleared[0] === seat),
    raceRestarts: racers[seat]!.restarts,
    mainPileDeals: movesOf(log, seat).filter((move) => move === 'turn').length,
    suitSpotCards: racers[seat]!.best.points,
  };
}

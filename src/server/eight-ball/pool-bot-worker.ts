import { clearedTable } from '../../games/eight-ball/clearance/par.ts';
import type { ClearanceSetup } from '../../games/eight-ball/clearance/setup.ts';
import { eightBall } from '../../games/eight-ball/game.ts';
import { killerShot } from '../../games/eight-ball/killer/bot.ts';
import type { PoolMove } from '../../games/eight-ball/moves.ts';
import { decide } from '../../games/eight-ball/opponent/opponent.ts';
import { answerQuestions, yieldToOtherThreads } from '../../host/workers.ts';
import type { Turn } from './bot.ts';

/** With no turn, it asks for a table for the daily clearance. */
export type SearchQuestion = { readonly seed: number; readonly turn?: Turn };
export type SearchAnswer = readonly PoolMove[] | ClearanceSetup;

function answer({ seed, turn }: SearchQuestion): SearchAnswer {
  if (!turn) return clearedTable(seed).setup;
  const { engine, frame, level, isKiller } = turn;
  return isKiller ? [killerShot(frame, level, seed)] : decide(frame, level, seed, eightBall.engines[engine - 1]).moves;
}

yieldToOtherThreads();
answerQuestions(() => answer);

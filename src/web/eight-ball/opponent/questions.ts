import { tableOfDay } from '../../../games/eight-ball/clearance/par.ts';
import type { ClearanceSetup } from '../../../games/eight-ball/clearance/setup.ts';
import type { Drill } from '../../../games/eight-ball/drills/drill.ts';
import { showDrill } from '../../../games/eight-ball/drills/solution.ts';
import type { PoolFrame } from '../../../games/eight-ball/frame.ts';
import { advise, type Advice } from '../../../games/eight-ball/opponent/coach.ts';
import { decide, type Decision } from '../../../games/eight-ball/opponent/opponent.ts';
import type { PoolBot } from '../../../games/eight-ball/opponent/rungs.ts';

export type MoveQuestion = { readonly frame: PoolFrame; readonly level: PoolBot; readonly seed: number };
export type ShotQuestion = { readonly frame: PoolFrame; readonly withSpin: boolean };
export type DrillQuestion = { readonly frame: PoolFrame; readonly drill: Drill };
export type TableQuestion = { readonly day: string };
export type OpponentQuestion = MoveQuestion | ShotQuestion | DrillQuestion | TableQuestion;
export type OpponentAnswer = Decision | Advice | ClearanceSetup | undefined;

export function answer(question: OpponentQuestion): OpponentAnswer {
  if ('day' in question) return tableOfDay(question.day).setup;
  if ('drill' in question) return showDrill(question.drill, question.frame);
  return 'level' in question
    ? decide(question.frame, question.level, question.seed)
    : advise(question.frame, question.withSpin);
}

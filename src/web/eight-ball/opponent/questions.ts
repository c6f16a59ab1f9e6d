import type { PoolFrame } from '../../../games/eight-ball/frame.ts';
import { advise, type Advice } from '../../../games/eight-ball/opponent/coach.ts';
import type { Level } from '../../../games/eight-ball/opponent/levels.ts';
import { decide, type Decision } from '../../../games/eight-ball/opponent/opponent.ts';

export type MoveQuestion = { readonly frame: PoolFrame; readonly level: Level; readonly seed: number };
export type CoachQuestion = { readonly frame: PoolFrame; readonly withSpin: boolean };
export type Question = MoveQuestion | CoachQuestion;
export type Answer = Decision | Advice | undefined;

export const answer = (question: Question): Answer =>
  'level' in question
    ? decide(question.frame, question.level, question.seed)
    : advise(question.frame, question.withSpin);

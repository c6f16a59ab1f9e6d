import type { PoolMove } from '../../games/eight-ball/moves.ts';
import { decide } from '../../games/eight-ball/opponent/opponent.ts';
import { answerQuestions, yieldToOtherThreads } from '../../host/workers.ts';
import type { Turn } from './bot.ts';

yieldToOtherThreads();
answerQuestions<Turn & { readonly seed: number }, readonly PoolMove[]>(
  () =>
    ({ frame, level, seed }) =>
      decide(frame, level, seed).moves,
);

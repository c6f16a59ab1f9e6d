import { answerQuestions } from '../../host/workers.ts';
import { judgeMove } from './judge.ts';

answerQuestions(() => judgeMove);

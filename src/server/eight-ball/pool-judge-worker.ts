import { answerQuestions } from '../../host/workers.ts';
import { verdictOn } from './judge.ts';

answerQuestions(() => verdictOn);

import { answerQuestions, yieldToOtherThreads } from '../../host/workers.ts';
import { startCoaching } from './coaching.ts';

yieldToOtherThreads();
answerQuestions(startCoaching);

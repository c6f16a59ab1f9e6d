import { answerQuestions, yieldToOtherThreads } from '../../host/workers.ts';
import { winnableShuffle } from './shuffle.ts';

yieldToOtherThreads();
answerQuestions(() => winnableShuffle);

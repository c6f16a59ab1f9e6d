import { answerPage } from '../../app/worker-client.ts';
import { answer } from './questions.ts';

answerPage(answer);

import { answer, type OpponentQuestion } from './questions.ts';

addEventListener('message', ({ data }: MessageEvent<OpponentQuestion>) => postMessage(answer(data)));

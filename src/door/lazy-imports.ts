// All that a call needs only after its first screen. It is one module, so that it can be loaded late.
export { keepHeapSmall } from '../host/small-heap.ts';
export { doorDealer } from './dealer.ts';
export { ScoreKeeper } from './scores/score-keeper.ts';

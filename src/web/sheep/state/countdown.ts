import { TICKS_PER_SECOND } from '../../../core/rules/ticks.ts';
import { isTrial, TRIAL_SECONDS, type Terms } from '../../../games/sheep/scoring.ts';

const CALLED_SECONDS = 5;
const ANNOUNCED_SECONDS = 3;

export type Countdown = {
  readonly until: 'sheep-time' | 'end';
  /** It is 0 or less from then on. */
  readonly seconds: number;
  /** These are the last few seconds, which are called out. */
  readonly isImminent: boolean;
  readonly hasJustCome: boolean;
};

export function countdownAt(tick: number, terms: Terms): Countdown {
  const seconds = (isTrial(terms) ? TRIAL_SECONDS : terms.sheepTime) - Math.floor(tick / TICKS_PER_SECOND);
  return {
    until: isTrial(terms) ? 'end' : 'sheep-time',
    seconds,
    isImminent: seconds > 0 && seconds <= CALLED_SECONDS,
    hasJustCome: seconds <= 0 && seconds > -ANNOUNCED_SECONDS,
  };
}

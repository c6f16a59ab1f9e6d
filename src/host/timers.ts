import type { Timers } from '../core/session/clock.ts';

/** Node fires a longer timer at once, and a sysop may have 99,999,999 minutes left. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export const nodeTimers: Timers = {
  now: () => performance.now(),
  after(ms, action) {
    const timer = setTimeout(action, Math.min(ms, LONGEST_TIMER_MS));
    return () => clearTimeout(timer);
  },
};

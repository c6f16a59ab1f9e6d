import type { Timers } from '../../core/session/clock.ts';

export const pageTimers: Timers = {
  now: () => performance.now(),
  after(ms, action) {
    const timer = setTimeout(action, ms);
    return () => clearTimeout(timer);
  },
};

export const sleep = (ms: number): Promise<void> => new Promise((done) => setTimeout(done, ms));

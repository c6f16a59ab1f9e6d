import { refuse } from '../../core/result.ts';
import type { Services } from '../services.ts';
import type { DailyDeals } from './daily-deals.ts';

export const openDailyDeals = (_: Services): DailyDeals => ({
  start: () => Promise.resolve(refuse('There is no daily deal.')),
  close: () => Promise.resolve(),
});

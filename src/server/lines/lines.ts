import { ok, type Result } from '../../core/result.ts';
import type { Crowd } from '../crowd.ts';
import type { DailyDeals } from '../daily/daily-deals.ts';
import type { Services } from '../services.ts';

export type LinesSetup = Services & {
  readonly host: string;
  /** The ports. A line that is left out stays shut. */
  readonly telnet: number | undefined;
  readonly ssh: number | undefined;
  readonly daily: DailyDeals;
  /** Shared with the pages' connections. */
  readonly connections: Crowd;
};

export type Lines = {
  readonly addresses: readonly string[];
  /** Tells the callers, and hangs up. */
  close(): Promise<void>;
};

export const openLines = (_: LinesSetup): Promise<Result<Lines>> =>
  Promise.resolve(ok({ addresses: [], close: () => Promise.resolve() }));

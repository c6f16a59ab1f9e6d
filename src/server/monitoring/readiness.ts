import { refuse, type Result } from '../../core/result.ts';
import type { Timers } from '../../core/session/clock.ts';
import { BriefCache } from '../scores/brief-cache.ts';
import type { ScoreService } from '../scores/score-service.ts';

/** A database that hangs must fail the check before the prober gives up. */
export const PATIENCE_MS = 2000;

/** Gives a check of whether the database answers. However often it is called, one question at a time is asked. */
export function databaseCheck(scoreService: Pick<ScoreService, 'dailyDeal'>, timers: Timers): () => Promise<boolean> {
  const cache = new BriefCache<unknown>(timers);
  return async () => {
    let cancel = (): void => {};
    const timeIsUp = new Promise<Result<unknown>>(
      (done) => (cancel = timers.after(PATIENCE_MS, () => done(refuse('')))),
    );
    // Any cheap read will do, and this one finds nothing.
    const read = cache.get('', '', () => scoreService.dailyDeal({ game: 'peanuts', day: '' }));
    return (await Promise.race([read, timeIsUp]).finally(cancel)).ok;
  };
}

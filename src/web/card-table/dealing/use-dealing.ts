import { useLayoutEffect, useState } from 'preact/hooks';
import type { Clock } from '../../../core/session/clock.ts';
import type { Deal } from '../../../games/patience/deal.ts';
import { isDialogOpen } from '../../ui/dialog.tsx';
import { useRecordForReports } from '../../app/bug-report.ts';
import type { Dealer } from './dealer.ts';
import { Dealing } from './dealing.ts';

/** The clock counts time at the table, so it waits while a dialog or another tab is in front. */
export function useClockAtTable(clock: Pick<Clock, 'pause' | 'resume'> | undefined): void {
  useLayoutEffect(() => {
    const follow = (): void => (isDialogOpen.peek() || document.hidden ? clock?.pause() : clock?.resume());
    document.addEventListener('visibilitychange', follow);
    const stop = isDialogOpen.subscribe(follow);
    return () => {
      stop();
      document.removeEventListener('visibilitychange', follow);
    };
  }, [clock]);
}

/** Puts a game on the table, and keeps it saved. */
export function useDealing<Setup extends Deal>(dealer: Dealer<Setup>, query: URLSearchParams): Dealing<Setup> {
  const [dealing] = useState(() => new Dealing(dealer));
  useLayoutEffect(() => {
    void dealing.open(query);
    return () => dealing.close();
  }, []);
  const session = dealing.dealt.value?.session;
  useRecordForReports(session && (() => session.record()));
  useClockAtTable(session?.clock);
  return dealing;
}

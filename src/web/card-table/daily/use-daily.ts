import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { DAILY_KIND, type GameNews, type PlayRequest } from '../../../protocol/games/daily.ts';
import { useRecordForReports } from '../../app/bug-report.ts';
import { pageTimers } from '../../app/timers.ts';
import type { Challenge } from '../../today/challenge.ts';
import { useChallenge } from '../../today/use-challenge.ts';
import { solverRunner } from '../coaching/solver-runner.ts';
import { useClockAtTable } from '../dealing/use-dealing.ts';
import { isInPlay } from './dated-games.ts';
import { DatedPlay } from './dated-play.ts';
import { countInStatistics, type DailyDealer } from './dealer.ts';
import { achievedBy, scoreInRow, secretDealNumber } from './scoring.ts';
import { ServedPlay } from './served-play.ts';
import type { DailyTable } from './table.ts';

type Daily = { readonly challenge: Challenge<PlayRequest, GameNews>; readonly table: DailyTable | undefined };

/** Puts the daily deal that the address names on the table. */
export function useDaily(dealer: DailyDealer, query: URLSearchParams): Daily {
  const { game, datedGames } = dealer;
  const challenge = useChallenge<PlayRequest, GameNews>(
    query,
    { kind: DAILY_KIND, options: { game } },
    {
      game,
      hasLocalGame: (day) => isInPlay(datedGames.peek()[day]),
      hear: (news, key) => served.hear(news, key),
      achievedIn: (row) => achievedBy(game, scoreInRow(game, row)),
      // The table does not say how many moves it took, and the statistics do not show that.
      onMissedEnd: (day, row) => countInStatistics(dealer, secretDealNumber(day), row && scoreInRow(game, row), 0),
    },
  );
  const [served] = useState((): ServedPlay => new ServedPlay(dealer, challenge));
  useLayoutEffect(() => served.attend(), [served]);

  const state = challenge.state.value;
  const local = state.is === 'local' ? state : undefined;
  const dated = useMemo(() => local && new DatedPlay(dealer, local.day, pageTimers), [local]);
  useLayoutEffect(() => {
    if (!local || !dated) return undefined;
    void dated.open(solverRunner, local.isLate);
    return () => {
      dated.close();
      solverRunner.stop();
    };
  }, [dated]);

  const table = state.is === 'served' ? served.table.value : dated?.table.value;
  useClockAtTable(table?.clockControl);
  useRecordForReports(table?.record);
  return { challenge, table };
}

// `#/8ball?daily[=DATE]`: the day's clearance, ranked by a server or made from the date.
import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { shotsIn, start, type ClearanceState } from '../../../games/eight-ball/clearance/rules.ts';
import { CLEARANCE_POINTS, EIGHT_BALL_INFO } from '../../../games/eight-ball/info.ts';
import { HEAD_SPOT } from '../../../games/eight-ball/physics/geometry.ts';
import { CLEARANCE_ROOM, type ClearanceNews, type ClearanceRequest } from '../../../protocol/games/clearance.ts';
import type { ScreenProps } from '../../app/arcade-game.ts';
import { pageTimers } from '../../app/timers.ts';
import type { Challenge } from '../../today/challenge.ts';
import { ChallengeEnd, ChallengePanel } from '../../today/challenge-panels.tsx';
import { ShareChallenge, ShareTry } from '../../today/share-challenge.tsx';
import { useChallenge } from '../../today/use-challenge.ts';
import { looseTable } from '../review/loose-table.ts';
import { Layout } from '../ui/layout.tsx';
import { TableOptions } from '../ui/options.tsx';
import { ClearanceTable } from './clearance-table.ts';
import { hasLocalTry, newLocalTry, openLocalTry, type LocalTry } from './local-try.ts';
import { CLEARANCE_HELP, ClearancePlay } from './play.tsx';
import { ClearanceResult, Marks } from './result.tsx';
import { bestAt, noteTable, rankedKey, statisticsText } from './statistics.ts';
import { achievedIn, marksText, parText, shotsText, TITLE, titleOf } from './wording.ts';

const GAME = EIGHT_BALL_INFO.id;

type PoolChallenge = Challenge<ClearanceRequest, ClearanceNews>;
type ServedTry = { readonly key: string; readonly news: ClearanceNews; readonly table: ClearanceTable };

const SHARED_NAME = TITLE.toLowerCase();

type EndProps = {
  readonly table: ClearanceTable;
  readonly end: ClearanceState;
  readonly day: string;
  readonly kind: Parameters<typeof ChallengeEnd>[0]['kind'];
  readonly note?: string;
  readonly onAgain: () => void;
};

function DailyResult({ table, end, day, kind, note, onAgain }: EndProps): VNode {
  const wasRanked = kind === 'scored' || kind === 'unscored';
  const statistics = statisticsText();
  const actions = (
    <>
      <button class="button primary" onClick={onAgain}>
        {wasRanked ? 'Practise it' : 'Try again'}
      </button>
      <ShareChallenge
        name={SHARED_NAME}
        day={day}
        words={achievedIn(end).words}
        detail={marksText(end)}
        kind={wasRanked ? 'ranked' : kind}
        ghost={() => table.record}
      />
    </>
  );
  return (
    <ClearanceResult title={titleOf(end)} isGlad={end.status === 'cleared' && shotsIn(end) <= end.setup.par}>
      <ChallengeEnd game={GAME} day={day} kind={kind} actions={actions}>
        <Marks game={end} />
        <p>
          {note} {parText(end)} {statistics}
        </p>
      </ChallengeEnd>
    </ClearanceResult>
  );
}

/** Until there is a table to show. */
function BareTable({ children }: { readonly children?: ComponentChildren }): VNode {
  const [{ state }] = useState(() => {
    const { frame } = start({ balls: { white: HEAD_SPOT }, par: 1 });
    return looseTable(
      frame,
      () => pageTimers.now(),
      () => true,
    );
  });
  return (
    <Layout
      state={state}
      isOutOfReach
      onNew={() => (location.hash = `#/${GAME}`)}
      options={<TableOptions />}
      rulesHelp={CLEARANCE_HELP}
      banner={{ headline: TITLE, note: 'Pot the reds, then the black.', lit: null }}
    >
      {children}
    </Layout>
  );
}

function FromDate(opened: { readonly day: string; readonly isLate: boolean }): VNode {
  const [attempt, setAttempt] = useState<LocalTry>();
  useEffect(() => void openLocalTry(opened.day, opened.isLate).then(setAttempt), []);
  if (!attempt) return <BareTable />;
  const { table, day, isLate } = attempt;
  const { end } = table;
  const again = (): void => setAttempt(newLocalTry(day, table.record.setup));
  const cover = end && (
    <DailyResult table={table} end={end} day={day} kind={isLate ? 'late' : 'local'} onAgain={again} />
  );
  return <ClearancePlay table={table} onAgain={again} cover={cover} />;
}

function OnServer({ challenge, served }: { readonly challenge: PoolChallenge; readonly served: ServedTry }): VNode {
  const { table, news } = served;
  const { day, isRanked, msLeft } = news;
  const { end } = table;
  const again = (): void => challenge.practise(day);
  const cover = end && (
    <DailyResult
      table={table}
      end={end}
      day={day}
      kind={!isRanked ? 'practice' : end.status === 'cleared' ? 'scored' : 'unscored'}
      note={end.status === 'given-up' && msLeft === 0 ? 'Its hour ran out.' : undefined}
      onAgain={again}
    />
  );
  return (
    <ClearancePlay table={table} isRanked={isRanked} onAgain={again} cover={cover}>
      {table.latest.value.status === 'playing' && <ChallengePanel challenge={challenge} title={TITLE} />}
    </ClearancePlay>
  );
}

function noteProgress(challenge: PoolChallenge, news: ClearanceNews, game: ClearanceState): void {
  if (game.status === 'playing') challenge.noteStanding(news, achievedIn(game), news.msLeft);
  else challenge.noteEnd(news, achievedIn(game));
  // From the start, since the page may never see the end.
  const shots = game.status === 'cleared' ? shotsIn(game) : null;
  if (news.isRanked) noteTable(rankedKey(news.day), { par: game.setup.par, shots });
}

export function Screen({ query }: ScreenProps): VNode {
  const served = useSignal<ServedTry>();
  const challenge: PoolChallenge = useChallenge<ClearanceRequest, ClearanceNews>(
    query,
    { kind: CLEARANCE_ROOM, options: {} },
    {
      game: GAME,
      hasLocalGame: hasLocalTry,
      hear(news, key) {
        const known = served.peek();
        const table =
          known?.key === key
            ? known.table
            : ClearanceTable.remote(news.record, (move, number) => challenge.link.ask({ type: 'move', number, move }));
        table.catchUp(news.record);
        served.value = { key, news, table };
        noteProgress(challenge, news, table.latest.peek());
      },
      achievedIn: ({ score, day }) => ({
        words: shotsText(CLEARANCE_POINTS - score, bestAt(rankedKey(day!))?.par),
        merit: score,
      }),
      onMissedEnd(day, row) {
        const known = bestAt(rankedKey(day));
        if (known && row) noteTable(rankedKey(day), { ...known, shots: CLEARANCE_POINTS - row.score });
      },
    },
  );
  const state = challenge.state.value;
  if (state.is === 'local') return <FromDate {...state} />;
  if (state.is === 'served' && served.value?.key === state.key)
    return <OnServer challenge={challenge} served={served.value} />;
  return (
    <BareTable>
      <ChallengePanel
        challenge={challenge}
        title={TITLE}
        actions={(day) => <ShareTry name={SHARED_NAME} day={day} />}
      />
    </BareTable>
  );
}

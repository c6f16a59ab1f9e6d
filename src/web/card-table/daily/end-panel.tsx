import type { ComponentChildren, VNode } from 'preact';
import type { TerminalGame } from '../../../games/card-games.ts';
import type { EndCause } from '../../../games/patience/daily.ts';
import { ChallengeEnd } from '../../today/challenge-panels.tsx';
import { ShareChallenge } from '../../today/share-challenge.tsx';
import { Panel } from '../../ui/panel.tsx';
import { ReviewButton } from '../review/offer.tsx';
import { summaryOn } from '../ui/game-summary.ts';
import type { DailyTable } from './table.ts';

const END_TITLES: Readonly<Record<Exclude<EndCause, 'finished'>, string>> = {
  clock: 'Out of time',
  'given-up': 'Given up',
  moves: 'Out of moves',
};

type EndPanelProps = {
  readonly game: TerminalGame;
  readonly table: DailyTable;
  /** Heads a game that the rules have finished. */
  readonly winTitle: ComponentChildren;
  /** What the game scored. */
  readonly children: ComponentChildren;
};

export function EndPanel({ game, table, winTitle, children }: EndPanelProps): VNode {
  const { day, kind, session, playAgain } = table;
  const { cause, scoreId, durationMs } = session.ending!;
  const { words } = summaryOn(session.snapshot().view, durationMs);
  const actions = (
    <>
      <ShareChallenge isStrict name="daily deal" {...{ day, words, kind }} ghost={table.record} />
      <button class="button" onClick={playAgain}>
        {kind === 'ranked' ? 'Practise it' : 'Play it again'}
      </button>
      <ReviewButton />
    </>
  );
  return (
    <Panel kind="result" title={cause === 'finished' ? winTitle : END_TITLES[cause]}>
      <ChallengeEnd {...{ game, day, actions }} kind={kind !== 'ranked' ? kind : scoreId ? 'scored' : 'unscored'}>
        {children}
      </ChallengeEnd>
    </Panel>
  );
}

// What the end of a frame says in a ladder match.
import type { VNode } from 'preact';
import { CountUp } from '../../ui/count-up.tsx';
import { nameOf, type PoolSeats } from '../state/seats.ts';
import type { LadderRace } from '../state/series.ts';
import { Face } from './face.tsx';
import { ladderMatches } from './kept-results.ts';
import './ladder.css';
import { highestOpen, ratingAfter } from './results.ts';
import { RIVALS, rungAbove } from './rivals.ts';

export function matchTitle({ rung, won, raceTo }: LadderRace): string {
  if (won < raceTo) return 'Match lost';
  return rungAbove(rung) ? 'Match won' : 'Champion';
}

type RemarkProps = { readonly race: LadderRace; readonly hasRivalWon: boolean };

export function RivalRemark({ race: { rung, isOver }, hasRivalWon }: RemarkProps): VNode {
  const { shortName, talk } = RIVALS[rung];
  const [glad, sorry] = isOver ? [talk.wonMatch, talk.lostMatch] : [talk.wonFrame, talk.lostFrame];
  return (
    <div class="ladder-remark">
      <Face rung={rung} mood={hasRivalWon ? 'glad' : 'sorry'} />
      <p class="ladder-speech">
        <span class="for-screen-readers">{shortName}: </span>
        {hasRivalWon ? glad : sorry}
      </p>
    </div>
  );
}

export function RaceNews({ race, seats }: { readonly race: LadderRace; readonly seats: PoolSeats }): VNode {
  if (!race.isOver) return <>{`First to ${race.raceTo} frames. ${nameOf(seats, 1)} breaks next.`}</>;
  const matches = ladderMatches.value;
  const { [race.id]: _, ...others } = matches;
  const [before, now] = [ratingAfter(others), ratingAfter(matches)];
  const open = highestOpen(matches);
  return (
    <p class="ladder-news">
      Your rating is{' '}
      <strong>
        <CountUp from={before} value={now} /> ({now < before ? '−' : '+'}
        {Math.abs(now - before)})
      </strong>
      .{open !== highestOpen(others) && ` ${RIVALS[open].name} will play you now.`}
    </p>
  );
}

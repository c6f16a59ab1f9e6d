import type { ComponentChildren, VNode } from 'preact';
import { clockFace } from '../../../core/session/clock.ts';
import { leadersOf } from '../../../games/sheep/scoring.ts';
import { CountUp } from '../../ui/count-up.tsx';
import { AnimalBadge, CraftBadge } from './badges.tsx';
import type { Countdown } from '../state/countdown.ts';
import { PLAYER_COLOURS } from '../draw/player-colours.ts';

type ScoreboardProps = {
  readonly names: readonly string[];
  readonly scores: readonly number[];
  readonly countdown: Countdown;
  /** The buttons beside the clock. */
  readonly children: ComponentChildren;
};

export function Scoreboard({ names, scores, countdown, children }: ScoreboardProps): VNode {
  const leaders = leadersOf(scores);
  const hasLeader = leaders.length < scores.length;
  return (
    <>
      <ol class="sheep-scores" aria-label="Scores">
        {scores.map((score, player) => (
          <li
            key={player}
            class={hasLeader && leaders.includes(player) ? 'leads' : undefined}
            style={{ '--player-colour': PLAYER_COLOURS[player]!.colour }}
          >
            <CraftBadge player={player} />
            <span class="sheep-name">{names[player]}</span>
            <b>
              <CountUp value={score} />
            </b>
          </li>
        ))}
      </ol>
      <p class={countdown.seconds > 0 ? 'sheep-clock' : 'sheep-clock has-come'} role="timer">
        <AnimalBadge animal="sheep" />
        {countdown.seconds > 0 ? (
          <>
            Sheep in <b>{clockFace(countdown.seconds)}</b>
          </>
        ) : (
          <b>Sheep Time</b>
        )}
      </p>
      {children}
    </>
  );
}

/** The count before a round, the last seconds before Sheep Time, and its coming, in large letters over the grid. */
export function Announcement({ countdown, count }: { readonly countdown: Countdown; readonly count: number }): VNode {
  const late = countdown.hasJustCome ? 'Sheep Time!' : countdown.isImminent && String(countdown.seconds);
  const text = count > 0 ? String(count) : late;
  return (
    <div class="sheep-announcement" role="status">
      {text && <p key={text}>{text}</p>}
    </div>
  );
}

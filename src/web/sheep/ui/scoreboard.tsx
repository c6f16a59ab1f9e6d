import type { ComponentChildren, VNode } from 'preact';
import { clockFace } from '../../../core/session/clock.ts';
import { leadersOf } from '../../../games/sheep/scoring.ts';
import { CountUp } from '../../ui/count-up.tsx';
import { AnimalBadge, HullBadge } from './badges.tsx';
import type { Countdown } from '../state/countdown.ts';
import { PLAYER_COLOURS, type PlayerColour } from '../draw/player-colours.ts';

type ScoreboardProps = {
  readonly names: readonly string[];
  readonly scores: readonly number[];
  readonly countdown: Countdown;
  readonly ghostPlate?: VNode;
  /** The buttons beside the clock. */
  readonly children: ComponentChildren;
};

type PlateProps = {
  readonly kind?: 'leads' | 'ghost';
  readonly colour: PlayerColour;
  readonly name: string;
  readonly score: number;
};

export function Plate({ kind, colour, name, score }: PlateProps): VNode {
  return (
    <li class={kind} style={{ '--player-colour': colour.colour }}>
      <HullBadge {...colour} />
      <span class="sheep-name">{name}</span>
      {kind === 'ghost' && <span class="for-screen-readers">(the ghost)</span>}
      <b>
        <CountUp value={score} />
      </b>
    </li>
  );
}

function Clock({ until, seconds }: Countdown): VNode {
  const hasCome = until === 'sheep-time' && seconds <= 0;
  return (
    <p class={hasCome ? 'sheep-clock has-come' : 'sheep-clock'} role="timer">
      {until === 'sheep-time' && <AnimalBadge animal="sheep" />}
      {hasCome ? (
        <b>Sheep Time</b>
      ) : (
        <>
          {until === 'end' ? 'Time' : 'Sheep in'} <b>{clockFace(Math.max(0, seconds))}</b>
        </>
      )}
    </p>
  );
}

export function Scoreboard({ names, scores, countdown, ghostPlate, children }: ScoreboardProps): VNode {
  const leaders = leadersOf(scores);
  const hasLeader = leaders.length < scores.length;
  return (
    <>
      <ol class="sheep-scores" aria-label="Scores">
        {scores.map((score, player) => (
          <Plate
            key={player}
            kind={hasLeader && leaders.includes(player) ? 'leads' : undefined}
            colour={PLAYER_COLOURS[player]!}
            name={names[player]!}
            score={score}
          />
        ))}
        {ghostPlate}
      </ol>
      <Clock {...countdown} />
      {children}
    </>
  );
}

/** The count before a round, the last seconds before Sheep Time, and its coming, in large letters over the grid. */
export function Announcement({ countdown, count }: { readonly countdown: Countdown; readonly count: number }): VNode {
  const news = countdown.until === 'end' ? 'Time!' : 'Sheep Time!';
  const late = countdown.hasJustCome ? news : countdown.isImminent && String(countdown.seconds);
  const text = count > 0 ? String(count) : late;
  return (
    <div class="sheep-announcement" role="status">
      {text && <p key={text}>{text}</p>}
    </div>
  );
}

import type { ComponentChildren, VNode } from 'preact';
import { counted } from '../../../core/text/text.ts';
import { BALLS_OF_A_COLOUR } from '../../../games/eight-ball/balls.ts';
import { needsCall } from '../../../games/eight-ball/calls.ts';
import type { PoolFrame } from '../../../games/eight-ball/frame.ts';
import { isRung } from '../../../games/eight-ball/opponent/rungs.ts';
import type { Player } from '../../../games/eight-ball/referee/referee.ts';
import { colourName, RULE_TITLES } from '../../../games/eight-ball/referee/rule-sets.ts';
import { isTimeFoul } from '../../../games/eight-ball/time-foul.ts';
import { Face } from '../ladder/face.tsx';
import { numberOf } from '../ladder/rivals.ts';
import { BallIcon } from './ball-icon.tsx';
import { LEVEL_NAMES } from './names.ts';
import { seatOf, type PoolSeat, type PoolSeats } from '../state/seats.ts';
import type { TableState } from '../state/table-state.ts';
import { CALLING_TEXT, choiceText, downOf, headline, lessonText, remark } from './wording.ts';

function progressOf(frame: PoolFrame, { player, level, mark }: PoolSeat): string {
  const colour = frame.standing.colours?.[player];
  if (mark === 'away') return 'Away';
  if (mark === 'gone') return 'Has left';
  if (colour) return `${downOf(frame, colour)}/${BALLS_OF_A_COLOUR} ${colourName(frame.rules, colour)}s`;
  if (isRung(level)) return `Rung ${numberOf(level)}`;
  return level ? LEVEL_NAMES[level] : 'No colour';
}

type CardProps = { readonly frame: PoolFrame; readonly seat: PoolSeat; readonly isCurrent: boolean };

function PlayerCard({ frame, seat, isCurrent }: CardProps): VNode {
  return (
    <section class="pool-player" aria-label={seat.name} aria-current={isCurrent}>
      {isRung(seat.level) && <Face rung={seat.level} />}
      <BallIcon colour={frame.standing.colours?.[seat.player]} rules={frame.rules} />
      <strong>
        <bdi>{seat.name}</bdi>
        {seat.mark === 'you' && <small>you</small>}
      </strong>
      <span class="pool-down">{progressOf(frame, seat)} </span>
      <span class="pool-frames" title="Frames won">
        <span aria-hidden="true">{seat.framesWon}</span>
        <span class="for-screen-readers">{counted(seat.framesWon, 'frame')} won</span>
      </span>
    </section>
  );
}

function noteOf(state: TableState, seats: PoolSeats): string {
  const [frame, phase, lesson] = [state.shown.value, state.phase.value, state.lesson.value];
  if (phase.name === 'watching' && phase.animation.isReplay) return 'Replay, in slow motion.';
  if (phase.name === 'showing' && 'choose' in phase.move) return choiceText(frame, seats, phase.move);
  if (state.isArranging.value) return 'Drag any ball. Press Move again to aim.';
  if (frame.mode === 'practice' && state.isAutomatic(frame)) return 'You are watching a link.';
  if (frame.standing.hand && !frame.lastShot && state.isAutomatic(frame)) return 'White in hand.';
  // The last shot is that of the frame shown only until the next is struck.
  const last = phase.name === 'watching' ? undefined : state.lastShot.value;
  if (lesson) return lessonText(lesson, frame.rules);
  if (needsCall(frame) && !state.isAutomatic(frame) && !frame.lastShot?.foul) return CALLING_TEXT;
  return remark(frame, seats, last && isTimeFoul(last.shot));
}

/** What is said in place of whose turn it is, and the player to light, when the frame is not being played. */
export type Banner = {
  readonly headline: string;
  readonly note: string;
  readonly isFault?: boolean;
  readonly lit: Player | null;
};

type ScoreboardProps = {
  readonly state: TableState;
  readonly seats: PoolSeats;
  readonly banner: Banner | undefined;
  /** A shot clock. */
  readonly children: ComponentChildren;
};

export function Scoreboard({ state, seats, banner, children }: ScoreboardProps): VNode {
  const frame = state.shown.value;
  const refusal = state.refusal.value;
  const { turn, winner } = frame.standing;
  const lit = banner ? banner.lit : (winner ?? turn);
  const isYours = !banner && winner === null && seatOf(seats, turn).mark === 'you';
  return (
    <div class={`pool-score ${frame.mode}`}>
      {frame.mode === 'match' &&
        seats.map((seat, side) => <PlayerCard key={side} frame={frame} seat={seat} isCurrent={seat.player === lit} />)}
      <div class="pool-line">
        <div class="pool-words">
          <p class="pool-status" role="status">
            <strong class={isYours ? 'yours' : undefined}>{banner?.headline ?? headline(frame, seats)}</strong>
            <span class={(banner ? banner.isFault : refusal || frame.lastShot?.foul) ? 'fault' : undefined}>
              {banner?.note ?? refusal ?? noteOf(state, seats)}
            </span>
          </p>
          {/* A newcomer, who has chosen no rules, is not told of them. */}
          {frame.mode === 'match' && (frame.rules !== '1991' || seats.some(({ mark }) => mark)) && (
            <>
              {' '}
              <span class="pool-rules">{frame.rules === 'wpa' ? 'WPA' : RULE_TITLES[frame.rules]} rules</span>
            </>
          )}
        </div>
        {children}
      </div>
    </div>
  );
}

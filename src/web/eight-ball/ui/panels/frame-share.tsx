import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { unwrap } from '../../../../core/result.ts';
import { counted } from '../../../../core/text/text.ts';
import { isRung } from '../../../../games/eight-ball/opponent/rungs.ts';
import type { Player } from '../../../../games/eight-ball/referee/referee.ts';
import { RULE_TITLES } from '../../../../games/eight-ball/referee/rule-sets.ts';
import { figuresOf, frameIn } from '../../../../games/eight-ball/review/shots.ts';
import { ShareButton } from '../../../share/share-button.tsx';
import { ghostOfFrame } from '../../beat/frame-ghost.ts';
import { numberOf } from '../../ladder/rivals.ts';
import { GameLinks } from '../../replay/share-dialog.tsx';
import type { PoolRecord } from '../../state/records.ts';
import { seatOf, type PoolSeat, type PoolSeats } from '../../state/seats.ts';
import type { TakenShot } from '../../state/table-state.ts';
import { SHARED_TITLE } from '../names.ts';
import { featsOf } from './feats.ts';

type FrameShareProps = {
  readonly record: PoolRecord;
  readonly seats: PoolSeats;
  /** Online, it may not be the record's, or there may be none. */
  readonly winner: Player | null;
  readonly last: TakenShot | undefined;
  readonly isOnline?: boolean;
  /** A last line. */
  readonly more?: string;
};

function opponentText({ name, level }: PoolSeat): string {
  if (!level) return name;
  return isRung(level) ? `${name} (rung ${numberOf(level)} of the ladder)` : `the computer (${level})`;
}

function linesOf({ record, seats, winner, isOnline, more }: FrameShareProps): string[] {
  const frame = unwrap(frameIn(record));
  const [first, second] = seats;
  const heading = `${SHARED_TITLE}, by ${RULE_TITLES[record.setup.rules]} rules`;
  if (winner === null) return [heading, `${first.name} and ${second.name} called a frame off.`];
  const won = seatOf(seats, winner);
  const lost = won === first ? second : first;
  const own = second.level && !isOnline ? first : seats.find(({ mark }) => mark === 'you');
  const isPlayedOut = frame.end.standing.winner === winner;
  const shots = isPlayedOut ? ` in ${counted(figuresOf(frame, winner).shots, 'shot')}` : '';
  const result =
    own === lost
      ? `I lost to ${opponentText(won)}, with ${counted(figuresOf(frame, lost.player).pots, 'pot')}.`
      : `${own ? 'I' : won.name} beat ${opponentText(lost)}${shots}.`;
  const [near, far] = own === lost ? [lost, won] : [won, lost];
  const tally = near.framesWon + far.framesWon > 1 ? `Frames: ${near.framesWon} – ${far.framesWon}` : '';
  const feats = own === lost ? [] : featsOf(frame).map((feat) => `★ ${feat}`);
  return [heading, result, tally, feats.join(' '), more ?? ''].filter(Boolean);
}

/** A frame's result as text, its replay, and for a frame against the computer a link to beat. */
export function FrameShare(props: FrameShareProps): VNode {
  const { record, seats, winner, last, isOnline } = props;
  const lines = useMemo(() => linesOf(props), [record.moves.length, winner, seats[0].name, seats[1].name]);
  const { level, player } = seats[1];
  const ghost = level && !isOnline ? () => ghostOfFrame(record, { level, player }) : undefined;
  return (
    <ShareButton lines={lines} ghost={ghost}>
      <h3>Replay</h3>
      <GameLinks record={record} last={last} />
    </ShareButton>
  );
}

import { counted } from '../../../core/text/text.ts';
import { ballsLeftIn, scoreOf } from '../../../games/eight-ball/clearance/game.ts';
import { shotsIn, type ClearanceState, type ShotMark } from '../../../games/eight-ball/clearance/rules.ts';
import { MOST_SHOTS } from '../../../games/eight-ball/clearance/setup.ts';
import type { ShotFoul } from '../../../games/eight-ball/drills/drill.ts';
import type { Achieved } from '../../today/challenge.ts';
import type { Banner } from '../ui/scoreboard.tsx';

export const TITLE = 'Daily clearance';

const FOULS: Record<ShotFoul, string> = {
  'in-off': 'the white went down',
  'no-hit': 'no ball was hit',
  'wrong-ball': 'the black was hit first',
  'early-black': 'the black went too soon',
};

/** A player is told of the limit when it is this near. */
const FEW_SHOTS = 5;

function noteOf(game: ClearanceState, isRanked: boolean): string {
  const [last, left, spare] = [game.marks.at(-1), ballsLeftIn(game), MOST_SHOTS - shotsIn(game)];
  if (game.status !== 'playing') return parText(game);
  if (!last) return isRanked ? 'Your ranked try. Reds, then the black.' : 'Pot the reds, then the black.';
  if (last.foul) return `Foul, +1: ${FOULS[last.foul]}.`;
  const next = left === 1 ? 'Now the black.' : `${counted(left - 1, 'red')} to go.`;
  return spare <= FEW_SHOTS ? `${next} ${counted(spare, 'shot')} left.` : next;
}

export function bannerOf(game: ClearanceState, refusal?: string, isRanked = false): Banner {
  const isPlaying = game.status === 'playing';
  return {
    headline: isPlaying ? `Shot ${shotsIn(game) + 1} · par ${game.setup.par}` : titleOf(game),
    note: refusal ?? noteOf(game, isRanked),
    isFault: Boolean(refusal ?? (isPlaying && game.marks.at(-1)?.foul)),
    lit: null,
  };
}

export const titleOf = (end: ClearanceState): string =>
  end.status === 'cleared' ? `Cleared in ${shotsIn(end)}` : end.status === 'given-up' ? 'Not cleared' : 'Out of shots';

export function parText(end: ClearanceState): string {
  const { par } = end.setup;
  if (end.status !== 'cleared') return `${counted(ballsLeftIn(end), 'ball')} left. Par is ${par}.`;
  const over = shotsIn(end) - par;
  return over === 0 ? 'That is par.' : `${Math.abs(over)} ${over < 0 ? 'under' : 'over'} the par of ${par}.`;
}

export const shotsText = (shots: number, par?: number): string =>
  `${counted(shots, 'shot')}${par === undefined ? '' : `, par ${par}`}`;

/** For a game in play, it is the result if the player does no more. */
export const achievedIn = (game: ClearanceState): Achieved =>
  game.status === 'cleared'
    ? { words: shotsText(shotsIn(game), game.setup.par), merit: scoreOf(game) }
    : { words: `${counted(ballsLeftIn(game), 'ball')} left`, merit: -ballsLeftIn(game) };

export type MarkKind = 'red' | 'black' | 'miss' | 'foul';

export function kindsOfMarks({ marks, status }: ClearanceState): MarkKind[] {
  const kindOf = ({ foul, pots }: ShotMark): MarkKind => (foul ? 'foul' : pots > 0 ? 'red' : 'miss');
  return marks.map((mark, at) => (status === 'cleared' && at === marks.length - 1 ? 'black' : kindOf(mark)));
}

const MARK_PICTURES: Record<MarkKind, string> = { red: '🔴', black: '🎱', miss: '⚪', foul: '❌' };

/** It says how each shot went, and nothing of where the balls lie. */
export const marksText = (end: ClearanceState): string =>
  kindsOfMarks(end)
    .map((kind) => MARK_PICTURES[kind])
    .join('');

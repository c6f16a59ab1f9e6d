import { counted } from '../../../core/text/text.ts';
import {
  missesIn,
  MOST_STARS,
  type Drill,
  type DrillFault,
  type DrillResult,
  type DrillShot,
} from '../../../games/eight-ball/drills/drill.ts';
import type { Control } from '../state/settings.ts';
import { levelOf } from '../state/speed-bar.ts';
import { SHARED_TITLE } from '../ui/names.ts';
import { spinText } from '../../../games/eight-ball/shot-wording.ts';

const FAULTS: Record<DrillFault, string> = {
  'in-off': 'The white went down.',
  'no-hit': 'The white hit no ball.',
  'wrong-ball': 'The white hit the wrong ball first.',
  'no-pot': 'The red stayed up.',
  'wrong-pocket': 'The red went into another pocket.',
  'early-black': 'The black went down too soon.',
  misses: 'That was the third miss.',
};

export function taskText({ task, advice, spin }: Drill, shots: readonly DrillShot[], control: Control): string {
  if (spin && control === 'classic') return 'Spin needs the modern control. Choose it in Options.';
  if (task.type !== 'clear' || shots.length === 0) return advice;
  const misses = missesIn(shots);
  return misses === 0 ? 'No miss yet.' : `${counted(misses, 'star')} lost to a miss.`;
}

export const GOALS: Record<Drill['task']['type'], string> = {
  pot: 'Pot the red, and stop the white in the rings.',
  hit: 'Hit the red, and stop the white in the rings.',
  clear: 'Pot the reds, then the black. A miss costs a star.',
};

export function resultText({ task }: Drill, result: DrillResult, shots: readonly DrillShot[]): string {
  if (result.fault) return FAULTS[result.fault];
  if (task.type === 'clear')
    return ['Cleared with no miss.', 'Cleared, with one miss.', 'Cleared, with two misses.'][missesIn(shots)]!;
  const done = task.type === 'pot' ? 'Potted' : 'Hit';
  return {
    1: `${done}. Now stop the white in the rings.`,
    2: `${done}, and nearly there.`,
    3: `${done}, in perfect position.`,
  }[result.stars];
}

export const sharedLines = ({ title }: Drill, { stars }: DrillResult): string[] => [
  `${SHARED_TITLE}, a drill: ${title}`,
  `${'★'.repeat(stars)}${'☆'.repeat(MOST_STARS - stars)}`,
];

export function demonstrationText([first, second]: readonly DrillShot[]): string {
  if (!first || second) return 'That is one way to clear them.';
  return `That was ${spinText(first.shot.spin)}, at ${Math.round(100 * levelOf(first.shot.speed))}% of the bar.`;
}

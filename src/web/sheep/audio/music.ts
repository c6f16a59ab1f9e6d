// Two tunes, kept in time by the game's own ticks, so that they pause and replay with it.
import { sheepTick, type Terms } from '../../../games/sheep/scoring.ts';
import type { Sound } from '../../audio/sound.ts';

// Each pitched voice is middle C, or the C two octaves below.
const PLUCK: Sound = [0.16, 0, 261.63, 0.005, 0.05, 0.4, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0.6, 0.06];
const REED: Sound = [0.1, 0, 261.63, 0.005, 0.12, 0.16, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0.7, 0.04, 0, -1300];
const BASS: Sound = [0.3, 0, 65.41, 0.008, 0.12, 0.16, 1];
const KICK: Sound = [0.35, 0, 130, 0, 0.01, 0.1, 0, 1, -1.6];
const HAT: Sound = [0.035, 0, 3200, 0, 0, 0.035, 4];

type Note = { readonly sound: Sound; readonly rate: number };

type Tune = {
  readonly ticksToAStep: number;
  /** A voice and its part, which repeats: a step is semitones above C, or a dot for a rest. */
  readonly parts: readonly (readonly [Sound, readonly string[]])[];
};

const steps = (...bars: string[]): string[] => bars.join(' ').split(' ');
const oomPah = (...roots: number[]): string[] =>
  steps(...roots.map((root) => `${root} . ${root + 7} . ${root} . ${root + 7} ${root + 12}`));
const driving = (...roots: number[]): string[] =>
  steps(...roots.map((root) => `${root} ${root + 12} ${root} ${root + 12}`));

// prettier-ignore
const GRAZING: Tune = {
  ticksToAStep: 16,
  parts: [
    [
      PLUCK,
      steps(
        '4 . 7 9 12 . 9 7', '9 . 4 . . 2 4 7', '5 . 9 12 14 . 12 9', '7 . . . 2 4 7 .',
        '4 . 7 9 12 . 16 14', '12 . 9 . . 7 9 12', '14 . 12 9 7 . 2 4', '0 . . . . . . .',
        '17 . 16 . 12 . 9 12', '14 . . 11 7 . . .', '16 . 14 . 11 . 7 11', '12 . . 9 4 . . .',
        '5 9 12 . 17 . 16 12', '7 11 14 . 19 . 17 14', '16 . 12 . 14 . 11 .', '12 . . . . . . .',
      ),
    ],
    [BASS, oomPah(0, 9, 5, 7, 0, 9, 7, 0, 5, 7, 4, 9, 5, 7, 7, 0)],
    [HAT, steps('. . 0 . . . 0 0')],
  ],
};

/** The traditional "Baa, Baa, Black Sheep", hurried along in a minor key. */
// prettier-ignore
const STAMPEDE: Tune = {
  ticksToAStep: 10,
  parts: [
    [
      REED,
      steps(
        '12 . 12 . 19 . 19 .', '20 22 24 20 19 . . .', '17 . 17 . 15 . 15 .', '14 . 14 . 12 . . .',
        '19 . 19 19 17 . 17 17', '15 . 15 15 14 . . .', '19 . 19 19 17 19 20 17', '15 . 14 14 12 . . .',
      ),
    ],
    [BASS, driving(0, 0, 5, 0, 5, 0, 7, 0, 0, 5, 0, 7, 0, 5, 7, 0)],
    [KICK, steps('0 .')],
    [HAT, steps('. 0')],
  ],
};

/** The notes that begin on a tick. The tune changes at Sheep Time. */
export function notesAt(tick: number, terms: Terms): Note[] {
  const isLate = tick >= sheepTick(terms);
  const { ticksToAStep, parts } = isLate ? STAMPEDE : GRAZING;
  const step = (isLate ? tick - sheepTick(terms) : tick) / ticksToAStep;
  if (!Number.isInteger(step)) return [];
  return parts.flatMap(([sound, part]) => {
    const pitch = part[step % part.length]!;
    return pitch === '.' ? [] : [{ sound, rate: 2 ** (Number(pitch) / 12) }];
  });
}

import { TICKS_PER_SECOND } from '../../../core/rules/ticks.ts';
import { SPEED_LIMIT } from '../../../games/sheep/craft.ts';
import { distanceBetween } from '../../../games/sheep/spawn-area.ts';
import type { Animal, Terms } from '../../../games/sheep/scoring.ts';
import type { SheepEvent } from '../../../games/sheep/world.ts';
import { playSound, type Sound } from '../../audio/sound.ts';
import { countdownAt } from '../state/countdown.ts';
import { notesAt } from './music.ts';
import type { SheepSnapshot } from '../state/round.ts';

// Volume, randomness, frequency, attack, sustain, release, shape, curve, slide, its change, jump, jump time, repeat,
// noise, modulation, crush, delay, sustain volume, decay, tremolo, filter.
const POP: Sound = [0.9, 0, 520, 0, 0.01, 0.06, 0, 1.5, 40];
const WALL: Sound = [1, 0, 95, 0, 0.02, 0.12, 1, 1.5, -0.5, 0, 0, 0, 0, 0.6];
const SHOVE: Sound = [1, 0, 190, 0, 0.03, 0.2, 1, 1, 3, 0, 0, 0, 0, 0.3];
const FALL: Sound = [0.6, 0, 980, 0.02, 0.7, 0.9, 0, 1, -1];
const RETURN: Sound = [0.4, 0, 300, 0.05, 0.1, 0.2, 1, 1, 5];
const PIP: Sound = [0.5, 0, 660, 0, 0.06, 0.08, 1];
const SHEEP_TIME: Sound = [0.7, 0, 523, 0.01, 0.5, 0.5, 1, 1, 0, 0, 262, 0.12, 0.24];
const FANFARE: Sound = [0.5, 0, 392, 0.02, 0.6, 0.7, 1, 1, 0, 0, 131, 0.14, 0.18, 0, 0, 0, 0.1];

const CALLS: Readonly<Record<Animal, Sound>> = {
  donkey: [0.35, 0, 620, 0.03, 0.34, 0.12, 2, 1, 0, 0, -370, 0.17, 0, 0.15, 0, 0, 0, 1, 0, 0, -900],
  cow: [0.6, 0, 128, 0.12, 0.3, 0.25, 2, 1, -0.08, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, -320],
  pig: [0.5, 0, 170, 0.01, 0.2, 0.05, 2, 1, 2.5, 0, 0, 0, 0.12, 1.2, 0, 0, 0, 1, 0, 0.5, -700],
  sheep: [0.7, 0, 330, 0.04, 0.55, 0.25, 2, 1, -0.4, 0, 0, 0, 0.09, 0.1, 0, 0, 0, 1, 0, 0.45, -1100],
};

/** In squares. What happens farther than this from every watched craft is heard more softly. */
const EARSHOT = 2.5;

export const playCount = (): void => playSound(PIP);

function soundsOf(event: SheepEvent): readonly Sound[] {
  if (event.type === 'pop') return [POP, CALLS[event.animal], ...(event.animal === 'sheep' ? [FANFARE] : [])];
  return [{ wall: WALL, shove: SHOVE, fall: FALL, return: RETURN, 'sheep-time': SHEEP_TIME }[event.type]];
}

/** Plays what one tick sounds like. Each sound plays once, however many events call for it. */
export function playTick(
  terms: Terms,
  { view, events }: Pick<SheepSnapshot, 'view' | 'events'>,
  watched: readonly number[],
  hasMusic: boolean,
): void {
  const volumes = new Map<Sound, number>();
  for (const event of events) {
    const force = 'speed' in event ? Math.min(1, 0.2 + (2 * event.speed) / SPEED_LIMIT) : 1;
    const distances = 'x' in event ? watched.map((player) => distanceBetween(view.crafts[player]!, event)) : [0];
    const nearness = view.shepherd === null ? Math.min(1, EARSHOT / Math.min(...distances)) : 1;
    for (const sound of soundsOf(event)) volumes.set(sound, Math.max(volumes.get(sound) ?? 0, force * nearness));
  }
  if (view.tick % TICKS_PER_SECOND === 0 && countdownAt(view.tick, terms).isImminent) volumes.set(PIP, 1);
  for (const [sound, volume] of volumes) playSound(sound, { volume });
  for (const { sound, rate } of hasMusic ? notesAt(view.tick, terms) : []) playSound(sound, { rate });
}

import { PARTY_SHEEP_TIME, SHEEP_IN_A_ROUND } from '../../../games/sheep/party/scoring.ts';
import type { RoundEvent } from '../../../games/sheep/party/world.ts';
import type { Scoring } from '../../../games/sheep/scoring.ts';
import type { SheepEvent } from '../../../games/sheep/world.ts';
import { playSound, type Sound } from '../../audio/sound.ts';
import { playTick } from '../audio/sounds.ts';
import type { RoundSnapshot } from './shown-round.ts';

const SOUNDS: Readonly<Record<Exclude<RoundEvent, SheepEvent>['type'], Sound>> = {
  dash: [0.35, 0, 240, 0.01, 0.04, 0.16, 4, 1, 12, 0, 0, 0, 0, 1.5],
  power: [0.5, 0, 440, 0.01, 0.12, 0.2, 1, 1, 0, 0, 220, 0.05, 0.1],
  credit: [0.6, 0, 660, 0.01, 0.15, 0.25, 1, 1, 0, 0, 330, 0.08],
  bonus: [0.3, 0, 1320, 0, 0.03, 0.1, 1],
  crumble: [0.9, 0, 55, 0.02, 0.25, 0.6, 4, 1, -0.1, 0, 0, 0, 0, 2, 0, 0.4],
};

/** For the music and the count to Sheep Time, which go by this alone. */
export const PARTY_CLOCK: Scoring = { sheepTime: PARTY_SHEEP_TIME, sheepNumber: SHEEP_IN_A_ROUND };

export const isOf2001 = (event: RoundEvent): event is SheepEvent => !(event.type in SOUNDS);

export function playPartyTick({ view, events }: RoundSnapshot, hasMusic: boolean): void {
  playTick(PARTY_CLOCK, { view, events: events.filter(isOf2001) }, [...view.crafts.keys()], hasMusic);
  for (const sound of new Set(events.flatMap((event) => (isOf2001(event) ? [] : [SOUNDS[event.type]]))))
    playSound(sound);
}

// How the cards are handled on this device. 13OUT.INI has no part in it.
import type { Signal } from '@preact/signals';
import * as z from 'zod/mini';
import type { Handling } from '../../../games/patience/hints/guide.ts';
import { keptSignal } from '../../storage/storage.ts';
import type { Hand } from '../draw/plan.ts';

type HandlingOptions = { readonly tapPlays: boolean; readonly clickPlays: boolean; readonly hand: Hand };

export const handlingOptions: Signal<HandlingOptions> = keptSignal<HandlingOptions>({
  key: 'cards.handling',
  label: 'card handling options',
  schema: z.object({ tapPlays: z.boolean(), clickPlays: z.boolean(), hand: z.enum(['left', 'right']) }),
  fallback: { tapPlays: true, clickPlays: false, hand: 'right' },
});

/** Whether one press of this kind of pointer plays a card. If not, it only chooses the card. */
export const pressPlays = (pointerType: string): boolean =>
  handlingOptions.value[pointerType === 'mouse' ? 'clickPlays' : 'tapPlays'];

/** That of the device's main pointer, for instructions. */
export const mainHandling = (): Handling =>
  matchMedia('(pointer: coarse)').matches
    ? { press: 'Tap', pressPlays: pressPlays('touch') }
    : { press: 'Click', pressPlays: pressPlays('mouse') };

export function howToPlayCards(): string {
  const { press, pressPlays } = mainHandling();
  return `${pressPlays ? press : 'Drag'} cards to play them.`;
}

import { CARD_BACKS } from '../../card-table/draw/art/card-backs.tsx';
import type { GameLook } from '../../card-table/draw/card-table.tsx';
import { PLANS } from './plans.ts';
import { settings } from '../state/settings.ts';

export function currentLook(): GameLook {
  const { drag, back } = settings.value;
  return {
    cloth: 'green',
    plans: PLANS,
    back: CARD_BACKS[back - 1]!,
    dragsOutline: drag === 'outline',
    showsKeys: false,
  };
}

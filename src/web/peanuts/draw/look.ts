import { PEANUTS_BACK } from '../../card-table/draw/art/card-backs.tsx';
import type { GameLook } from '../../card-table/draw/card-table.tsx';
import { PLANS } from './plans.ts';

export const LOOK: GameLook = { cloth: 'blue', plans: PLANS, back: PEANUTS_BACK, dragsOutline: false, showsKeys: true };

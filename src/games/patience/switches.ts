import type { Assistance } from './hints/auto-moves.ts';

/** The options that both card games share. */
export type TableSwitches = Assistance & { readonly hasFourColours: boolean; readonly dealsOnlyWinnable: boolean };

export const SWITCH_DEFAULTS: TableSwitches = {
  sendsSafeCardsUp: true,
  flipsReserve: false,
  finishes: true,
  hasFourColours: false,
  dealsOnlyWinnable: false,
};

// Apart from the rivals' talk and play, since the front page names the next rival.
import type { Rung } from '../../../games/eight-ball/opponent/rungs.ts';

/** From the lowest rung up. */
export const RIVAL_NAMES: Readonly<Record<Rung, string>> = {
  rung1: 'Tiptoe Tilly',
  rung2: 'Barry Wallop',
  rung3: 'Dot Potts',
  rung4: 'Reverend Snook',
  rung5: 'Dougie Doubles',
  rung6: 'Roxy Corkscrew',
  rung7: 'Big Mo Thunder',
  rung8: 'Ivy Padlock',
  rung9: 'Rex Deadeye',
  rung10: 'Professor Chalk',
};

// The words of each game's help page.
import type { TerminalGame } from '../../games/card-games.ts';
import type { MenuBarItem } from './widgets.ts';

type Help = {
  readonly rules: readonly (readonly [topic: string, ...lines: string[]])[];
  readonly keys: readonly MenuBarItem[];
};

const COMMON_KEYS: readonly MenuBarItem[] = [
  ['M', 'move menu on or off'],
  ['Esc', 'drop a half-made move'],
  ['Ctrl-L', 'draw the screen again'],
  ['N', 'new game'],
  ['Q', 'quit'],
];

export const HELP: Readonly<Record<TerminalGame, Help>> = {
  peanuts: {
    rules: [
      ['The aim', 'Build each suit spot from Ace up to King, for a point a card.'],
      [
        'The end',
        'Playing the last draw pile card calls Peanuts and fixes your',
        'score, so hold it back while other cards can still go up.',
        'If the clock runs out first, you score nothing.',
      ],
      [
        'Columns',
        'Build down, red on black and black on red. Move the last card',
        'or the whole column. An empty column takes any card.',
      ],
      [
        'Main pile',
        'It deals three at a time, over and over, until fewer than four',
        'are left. Those must be used in turn.',
      ],
    ],
    keys: [
      ['A-E', 'a column'],
      ['F', 'the draw pile'],
      ['G', 'the main pile'],
      ['S', 'the suit spots'],
      ['Space', 'deal three cards'],
      ...COMMON_KEYS,
    ],
  },
  '13out': {
    rules: [
      [
        'The aim',
        'Put all 52 cards on the foundations. Each starts with the rank',
        'dealt to the first, and goes up in suit, with Ace after King.',
      ],
      [
        'Columns',
        'Build down, red on black and black on red, with King on Ace.',
        'A column gives the run that fits. An empty one takes any run:',
        "type a column's letter again for each card more that you want.",
      ],
      ['The piles', 'F turns up the 13 Out pile. The deck goes round without end.'],
      ['Scores', 'The fastest wins with no undo and no hint make the high scores.'],
    ],
    keys: [
      ['A-D', 'a column'],
      ['F', 'the 13 Out pile'],
      ['G', 'the waste'],
      ['S', 'the foundations'],
      ['Space', 'deal from the deck'],
      ['U, H', 'undo, hint'],
      ...COMMON_KEYS,
    ],
  },
};

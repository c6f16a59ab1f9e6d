// The keys of the Peanuts! door, which work at every card table.
import { moveBetween } from '../../../games/patience/legal.ts';
import { columnNumbers, sourcesOn, type Table } from '../../../games/patience/table.ts';
import { keyOf, sourceFor, SUIT_SPOTS_KEY } from '../../../terminal/patience/pile-keys.ts';
import type { KeyRow } from '../../ui/forms/fields.tsx';
import type { TableControl } from '../state/control.ts';
import type { PileId } from '../draw/places.ts';

export const keyOfPile = (pile: PileId): string => (pile === 'stock' ? 'Space' : keyOf(pile));

function pileOfKey(table: Table, letter: string): PileId | undefined {
  if (letter === ' ') return 'stock';
  return letter === SUIT_SPOTS_KEY ? 'F' : sourceFor(table, letter);
}

/** The door's move menu: the keys of every move that the table allows now. */
export function moveMenu(table: Table): string {
  const targets = ['F' as const, ...columnNumbers(table)];
  const moves = sourcesOn(table).flatMap((from) =>
    targets.filter((to) => moveBetween(table, from, to).ok).map((to) => `${keyOfPile(from)} to ${keyOfPile(to)}`),
  );
  return moves.length > 0 ? `Moves: ${moves.join(', ')}` : 'No card that shows can move.';
}

/** Arrow keys walk the focus round the piles. */
function moveFocus(step: number): void {
  const piles = [...document.querySelectorAll<HTMLElement>('.pile')];
  const at = piles.findIndex((pile) => pile === document.activeElement);
  piles.at(at < 0 ? 0 : (at + step) % piles.length)?.focus();
}

/** Acts on a key, and says whether it was one of the table's. */
export function pressKey(control: TableControl, key: string): boolean {
  const pile = pileOfKey(control.table, key.toUpperCase());
  if (pile) void control.press(pile);
  else if (key === 'Escape' || key === 'Backspace') void control.cancel();
  else if (key === 'ArrowRight' || key === 'ArrowDown') moveFocus(1);
  else if (key === 'ArrowLeft' || key === 'ArrowUp') moveFocus(-1);
  else return false;
  return true;
}

export const SHARED_KEY_ROWS: readonly KeyRow[] = [
  [['←', '→', 'Enter'], 'Go round the piles, and press the one in focus'],
  [['Esc'], 'Put the chosen card back'],
  [['U', 'R'], 'Undo and redo, in a game with no clock'],
  [['H'], 'A hint, in a game with no clock. Again plays it'],
  [['M'], 'List the moves there are'],
  [['N', 'O'], 'A new deal, and the options'],
];

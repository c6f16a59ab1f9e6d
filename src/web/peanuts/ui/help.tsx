import type { ComponentChildren, VNode } from 'preact';
import { Diagram } from '../../card-table/ui/diagram.tsx';
import { SHARED_KEY_ROWS } from '../../card-table/input/keys.ts';
import { KeyList, type KeyRow } from '../../ui/forms/fields.tsx';

export const FIRST_HINT = 'Clear the pile of 11. Columns go down, red on black.';

export const PILE_KEY_ROWS: readonly KeyRow[] = [
  [['A–E', 'F', 'G'], 'A column, the draw pile, the main pile: first where from, then where to'],
  [['S'], 'The suit spots'],
  [['Space'], 'Deal from the main pile'],
];

/** How cards move. The children are more items of its list. */
export function TableRules({ children }: { readonly children?: ComponentChildren }): VNode {
  return (
    <>
      <Diagram
        cloth="#1d4570"
        parts={[
          { caption: 'Suit spots go up from the Ace', cards: ['AH', '2H', '3H'], fan: 'across' },
          { caption: 'Columns go down, red on black', cards: ['QS', 'JD', 'TC'], fan: 'down' },
        ]}
      />
      <ul>
        <li>Move a column's last card, or the whole column. A card in the middle is buried.</li>
        <li>An empty column takes any card. Nothing goes on an Ace, and nothing comes back from a suit spot.</li>
        <li>
          The <strong>main pile</strong>, face down in the other corner, deals three at a time, as often as you like.
          Below four cards it stops, and you must use the one that shows.
        </li>
        {children}
      </ul>
      <p>
        Tap a card to play it, and again for its next place. With a mouse, click it and then its new place, or
        double-click to send it to its suit spot. Dragging works too.
      </p>
    </>
  );
}

export function Help(): VNode {
  return (
    <>
      <p>
        You have ten minutes to clear the <strong>draw pile</strong>, dealt with 11 cards. Its last card calls PEANUTS!,
        and you score a point for each card that is on the suit spots by then. Run out of time, and you score nothing.
      </p>
      <TableRules>
        <li>The craft is to hold the draw pile's last card back while you build your score. A perfect game is 52.</li>
      </TableRules>
      <h3>Keys</h3>
      <KeyList rows={[...PILE_KEY_ROWS, ...SHARED_KEY_ROWS, [['Q'], 'Quit']]} />
    </>
  );
}

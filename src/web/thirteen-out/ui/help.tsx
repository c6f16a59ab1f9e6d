import type { VNode } from 'preact';
import type { RuleSet } from '../../../games/thirteen-out/rule-sets.ts';
import { Diagram } from '../../card-table/ui/diagram.tsx';
import { SHARED_KEY_ROWS } from '../../card-table/input/keys.ts';
import { KeyList } from '../../ui/forms/fields.tsx';

export const FIRST_HINT = 'Turn up the pile of 13. Columns go down, red on black.';

export function Help({ rules }: { readonly rules: RuleSet }): VNode {
  return (
    <>
      <p>
        Get all 52 cards onto the four <strong>foundations</strong>. The deal starts one of them, and the other three
        start with the same rank.
      </p>
      <Diagram
        cloth="#17663f"
        parts={[
          { caption: 'Foundations go up in suit, Ace after King', cards: ['QH', 'KH', 'AH'], fan: 'across' },
          { caption: 'Columns go down, red on black, King on Ace', cards: ['2S', 'AD', 'KC'], fan: 'down' },
        ]}
      />
      <ul>
        <li>Move a column's last card, or any run that ends in it. An empty column takes anything.</li>
        <li>
          The <strong>13 Out pile</strong>, dealt with 13 cards, lies face down. Click it to turn its top card up, and
          then play that card.
        </li>
        <li>
          Click the <strong>deck</strong>, in the other corner, to deal from it, as often as you like. Only the last
          card dealt plays.
        </li>
        <li>Cards go to a foundation one at a time, and never come back.</li>
        {rules === 'canfield' && (
          <li>
            <strong>Under Canfield rules</strong> that pile is always face up and refills an empty column at once, and
            nothing goes on a card of the foundations' first rank.
          </li>
        )}
      </ul>
      <p>
        Tap a card to play it, and again for its next place. With a mouse, click it and then its new place, or
        double-click to send it to its foundation. Dragging works too.
      </p>
      <h3>Keys</h3>
      <KeyList
        rows={[
          [
            ['A–D', 'F', 'G'],
            'A column, the 13 Out pile, the waste: first where from, then where to. A column’s key again takes more of it',
          ],
          [['S'], 'The foundations'],
          [['Space'], 'Deal from the deck'],
          ...SHARED_KEY_ROWS,
        ]}
      />
    </>
  );
}

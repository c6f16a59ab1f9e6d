import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Level } from '../../../../games/sheep/level.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { keepFocus } from '../../../input/keys.ts';
import { winnersOn } from '../../state/winners.ts';
import { pointsText } from '../wording.ts';

function WinnersTable({ level }: { readonly level: Level }): VNode {
  const wins = winnersOn(level);
  if (wins.length === 0) return <p>Nobody has won here yet.</p>;
  return (
    <table class="sheep-tally">
      <thead>
        <tr>
          <td />
          <th scope="col">Points</th>
          <th scope="col">Date</th>
        </tr>
      </thead>
      <tbody>
        {wins.map(({ name, score, date }, place) => (
          <tr key={place}>
            <th scope="row">
              {place + 1}. {name}
            </th>
            <td>{pointsText(score)}</td>
            <td>{new Date(date).toLocaleDateString(undefined, { dateStyle: 'medium' })}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function WinnersButton({ level, levelName }: { readonly level: Level; readonly levelName: string }): VNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button class="button" onMouseDown={keepFocus} onClick={() => setIsOpen(true)}>
        Winners
      </button>
      {isOpen && (
        <Dialog title={`Winners on ${levelName}`} onClose={() => setIsOpen(false)}>
          <WinnersTable level={level} />
        </Dialog>
      )}
    </>
  );
}

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../../ui/dialog.tsx';
import { keepFocus } from '../../../input/keys.ts';
import type { Win } from '../../state/ranking.ts';
import { pointsText } from '../wording.ts';
import { TallyTable } from './tally-table.tsx';

type WinnersProps = { readonly label?: string; readonly title: string; readonly wins: readonly Win[] };

function WinnersTable({ wins }: Pick<WinnersProps, 'wins'>): VNode {
  if (wins.length === 0) return <p>Nobody has won here yet.</p>;
  return (
    <TallyTable headings={['Points', 'Date']}>
      {wins.map(({ name, score, date }, place) => (
        <tr key={place}>
          <th scope="row">
            {place + 1}. {name}
          </th>
          <td>{pointsText(score)}</td>
          <td>{new Date(date).toLocaleDateString(undefined, { dateStyle: 'medium' })}</td>
        </tr>
      ))}
    </TallyTable>
  );
}

export function WinnersButton({ label = 'Winners', title, wins }: WinnersProps): VNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button class="button" onMouseDown={keepFocus} onClick={() => setIsOpen(true)}>
        {label}
      </button>
      {isOpen && (
        <Dialog title={title} onClose={() => setIsOpen(false)}>
          <WinnersTable wins={wins} />
        </Dialog>
      )}
    </>
  );
}

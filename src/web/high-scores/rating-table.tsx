// A game's ratings, which fetch themselves.
import type { VNode } from 'preact';
import type { RatingRow } from '../../protocol/scores.ts';
import { FetchedTable } from './fetched-table.tsx';

type RatingTableProps = { readonly game: string; readonly label: string; readonly length: number };

const HEADINGS = (
  <>
    <th scope="col">Rating</th>
    <th scope="col">
      <span aria-hidden="true">±</span>
      <span class="for-screen-readers">Give or take</span>
    </th>
  </>
);

const detailOf = ({ wins, losses, isProvisional }: RatingRow): string =>
  `${isProvisional ? 'Provisional · ' : ''}${wins}\u00a0won, ${losses}\u00a0lost`;

const cellsOf = ({ rating, deviation, isProvisional }: RatingRow): VNode => (
  <>
    <td>
      <span class={isProvisional ? 'score-points score-unsure' : 'score-points'}>{rating}</span>
    </td>
    <td class="score-unsure">{2 * deviation}</td>
  </>
);

export const RatingTable = ({ game, ...table }: RatingTableProps): VNode => (
  <FetchedTable
    {...table}
    hasPlaces
    path={`ratings/${game}`}
    headings={HEADINGS}
    detailOf={detailOf}
    cellsOf={cellsOf}
    noteOn={(rows) =>
      rows.some(({ isProvisional }) => isProvisional) &&
      'A provisional rating is listed last, until it rests on enough recent frames against different players.'
    }
    whenEmpty="Nobody has a rating yet. Play a friend online to get one."
  />
);

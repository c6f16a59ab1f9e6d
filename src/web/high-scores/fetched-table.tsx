// One of the server's tables of players, which fetches itself.
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { printable } from '../../core/text/text.ts';
import { MOST_ROWS } from '../../protocol/scores.ts';
import { useOwnMark } from './own-mark.ts';
import './score-table.css';
import { useTable, type ShownRow, type TableAddress } from './use-table.ts';

type FetchedTableProps<Row> = TableAddress & {
  /** Names the table to a screen reader. */
  readonly label: string;
  /** How many rows show until the reader asks for all. Their own row shows wherever it is. */
  readonly length: number;
  /** What stands over the names, if they are not those of players. */
  readonly nameHeading?: string;
  /** What stands before each name, if the rows are no ranking. */
  readonly badge?: VNode;
  /** The columns after the name. */
  readonly headings: VNode;
  readonly cellsOf: (row: Row) => VNode;
  /** A line under a name. */
  readonly detailOf: (row: Row) => string;
  /** A line under the rows that are shown. */
  readonly noteOn: (rows: readonly Row[]) => ComponentChildren;
  readonly whenEmpty: ComponentChildren;
};

type RowsProps<Row> = FetchedTableProps<Row> & {
  readonly rows: readonly Row[];
  readonly own: { readonly place: number; readonly row: Row } | undefined;
};

function Rows<Row extends ShownRow>(props: RowsProps<Row>): VNode {
  const { label, rows, own, length, badge, nameHeading = 'Player', headings, cellsOf, detailOf, noteOn } = props;
  const [showsAll, setShowsAll] = useState(false);
  const ownMark = useOwnMark();
  const shown = rows
    .map((row, index) => ({ row, place: index + 1, isOwn: ownMark !== undefined && row.mark === ownMark }))
    .filter((each) => showsAll || each.isOwn || each.place <= length);
  const hasMore = shown.length < rows.length;
  if (own && own.place > rows.length) shown.push({ ...own, isOwn: true });
  const note = noteOn(shown.map(({ row }) => row));
  return (
    <>
      <table aria-label={label}>
        <thead>
          <tr>
            <th scope="col" class="score-place">
              <span class="for-screen-readers">{badge ? 'Honour' : 'Place'}</span>
            </th>
            <th scope="col">{nameHeading}</th>
            {headings}
          </tr>
        </thead>
        <tbody>
          {shown.map(({ row, place, isOwn }, index) => (
            <tr key={row.id ?? place} aria-current={isOwn || undefined} data-after-gap={place > index + 1 || undefined}>
              <td class="score-place">{badge ?? <span>{place.toLocaleString()}</span>}</td>
              <th scope="row">
                <span class="score-name">
                  <bdi>{printable(row.name)}</bdi> {isOwn && <b>You</b>}
                </span>{' '}
                {detailOf(row) && <span class="score-detail">{detailOf(row)}</span>}
              </th>
              {cellsOf(row)}
            </tr>
          ))}
        </tbody>
      </table>
      {note && <p class="score-note">{note}</p>}
      {(showsAll || hasMore) && (
        <button class="button" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show fewer' : `Show ${rows.length < MOST_ROWS ? 'all' : 'the top'} ${rows.length}`}
        </button>
      )}
    </>
  );
}

export function FetchedTable<Row extends ShownRow>(props: FetchedTableProps<Row>): VNode {
  const { answer, askAgain, own } = useTable<Row>(props);
  const hasRows = answer?.ok && answer.value.length > 0;
  return (
    <div class="score-table" aria-busy={!answer}>
      <div class="score-status" role="status">
        {!answer && <p class="score-wait">Reading the scores…</p>}
        {answer && !hasRows && <p>{answer.ok ? props.whenEmpty : answer.why}</p>}
      </div>
      {hasRows && <Rows key={props.label} rows={answer.value} own={own} {...props} />}
      {answer?.ok === false && (
        <button class="button" onClick={askAgain}>
          Try again
        </button>
      )}
    </div>
  );
}

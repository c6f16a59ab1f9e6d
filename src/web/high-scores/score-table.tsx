// One of the server's tables of best games.
import type { ComponentChildren, VNode } from 'preact';
import { timeTaken } from '../../core/session/clock.ts';
import { printable } from '../../core/text/text.ts';
import { MOST_ROWS, type ScoreRow, type TableChoice } from '../../protocol/scores.ts';
import { Icon } from '../ui/icons.tsx';
import { queryOf } from './addresses.ts';
import { dayAndTime, shortDate } from './dates.ts';
import { FetchedTable } from './fetched-table.tsx';

type ScoreTableProps = Omit<TableChoice, 'top'> & {
  readonly game: string;
  readonly label: string;
  readonly length?: number;
  /** A line under a name, where the date would be. */
  readonly detailOf?: (row: ScoreRow) => string;
  readonly whenEmpty?: ComponentChildren;
};

const HEADINGS = (
  <>
    <th scope="col">Score</th>
    <th scope="col" class="score-time">
      Time
    </th>
    <th scope="col" class="score-replay">
      <span class="for-screen-readers">Replay</span>
    </th>
  </>
);

function cellsOf(game: string, row: ScoreRow): VNode {
  const time = timeTaken(row.durationMs);
  return (
    <>
      <td>
        <span class="score-points">{row.score.toLocaleString()}</span> <span class="score-time-under">{time}</span>
      </td>
      <td class="score-time">{time}</td>
      <td class="score-replay">
        {row.privateUntil ? (
          <span role="img" aria-label="Still private" title="Still private">
            <Icon name="lock" />
          </span>
        ) : (
          <a
            href={`#/${game}?watch=${row.id}`}
            aria-label={`Watch the game of ${printable(row.name)}`}
            title="Watch this game"
          >
            <Icon name="play" />
          </a>
        )}
      </td>
    </>
  );
}

function noteOn(rows: readonly ScoreRow[]): string | undefined {
  const until = rows.find(({ privateUntil }) => privateUntil)?.privateUntil;
  return until && `A locked replay would give the daily deal away. It opens ${dayAndTime(until)}.`;
}

export function ScoreTable(props: ScoreTableProps): VNode {
  const { game, board, period, day, label, length = 10, whenEmpty = 'No scores yet.' } = props;
  const { detailOf = ({ date }) => (day ? '' : shortDate(date)) } = props;
  return (
    <FetchedTable
      {...{ label, length, whenEmpty, detailOf, noteOn }}
      path={`scores/${game}?${queryOf({ board, period, day, top: String(MOST_ROWS) })}`}
      headings={HEADINGS}
      cellsOf={(row) => cellsOf(game, row)}
    />
  );
}

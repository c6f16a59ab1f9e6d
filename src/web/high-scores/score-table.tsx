// One of the server's tables, which fetches itself.
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { timeTaken } from '../../core/session/clock.ts';
import { printable } from '../../core/text/text.ts';
import { MOST_ROWS, type ScoreRow, type TableChoice } from '../../protocol/scores.ts';
import { Icon } from '../ui/icons.tsx';
import { queryOf } from './addresses.ts';
import { dayAndTime, shortDate } from './dates.ts';
import { useOwnMark } from './own-mark.ts';
import './score-table.css';
import { useAnswer } from './use-answer.ts';

type ScoreTableProps = Omit<TableChoice, 'top'> & {
  readonly game: string;
  /** Names the table to a screen reader. */
  readonly label: string;
  /** How many rows show until the reader asks for all. Their own row shows wherever it is. */
  readonly length?: number;
  /** A line under a name, where the date would be. */
  readonly detailOf?: (row: ScoreRow) => string;
  readonly whenEmpty?: ComponentChildren;
};

type RowProps = {
  readonly game: string;
  readonly row: ScoreRow;
  readonly place: number;
  readonly isOwn: boolean;
  readonly detail: string;
};

function Row({ game, row, place, isOwn, detail }: RowProps): VNode {
  const name = printable(row.name);
  const time = timeTaken(row.durationMs);
  return (
    <tr aria-current={isOwn || undefined}>
      <td class="score-place">
        <span>{place}</span>
      </td>
      <th scope="row">
        <span class="score-name">
          <bdi>{name}</bdi> {isOwn && <b>You</b>}
        </span>{' '}
        {detail && <span class="score-detail">{detail}</span>}
      </th>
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
          <a href={`#/${game}?watch=${row.id}`} aria-label={`Watch the game of ${name}`} title="Watch this game">
            <Icon name="play" />
          </a>
        )}
      </td>
    </tr>
  );
}

function Rows(props: ScoreTableProps & { readonly rows: readonly ScoreRow[] }): VNode {
  const { game, label, rows, length = 10, day } = props;
  const { detailOf = ({ date }) => (day ? '' : shortDate(date)) } = props;
  const [showsAll, setShowsAll] = useState(false);
  const ownMark = useOwnMark();
  const shown = rows
    .map((row, index) => ({ row, place: index + 1, isOwn: ownMark !== undefined && row.mark === ownMark }))
    .filter((each) => showsAll || each.isOwn || each.place <= length);
  const privateUntil = shown.find(({ row }) => row.privateUntil)?.row.privateUntil;
  return (
    <>
      <table aria-label={label}>
        <thead>
          <tr>
            <th scope="col" class="score-place">
              <span class="for-screen-readers">Place</span>
            </th>
            <th scope="col">Player</th>
            <th scope="col">Score</th>
            <th scope="col" class="score-time">
              Time
            </th>
            <th scope="col" class="score-replay">
              <span class="for-screen-readers">Replay</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {shown.map((each) => (
            <Row key={each.row.id} game={game} detail={detailOf(each.row)} {...each} />
          ))}
        </tbody>
      </table>
      {privateUntil && (
        <p class="score-note">A locked replay would give the daily deal away. It opens {dayAndTime(privateUntil)}.</p>
      )}
      {(showsAll || shown.length < rows.length) && (
        <button class="button" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show fewer' : `Show the top ${rows.length}`}
        </button>
      )}
    </>
  );
}

export function ScoreTable(props: ScoreTableProps): VNode {
  const { game, board, period, day, whenEmpty = 'No scores yet.' } = props;
  const path = `scores/${game}?${queryOf({ board, period, day, top: String(MOST_ROWS) })}`;
  const { answer, askAgain } = useAnswer<readonly ScoreRow[]>(path);
  const hasRows = answer?.ok && answer.value.length > 0;
  return (
    <div class="score-table" aria-busy={!answer}>
      <div class="score-status" role="status">
        {!answer && <p class="score-wait">Reading the scores…</p>}
        {answer && !hasRows && <p>{answer.ok ? whenEmpty : answer.why}</p>}
      </div>
      {hasRows && <Rows key={path} rows={answer.value} {...props} />}
      {answer?.ok === false && (
        <button class="button" onClick={askAgain}>
          Try again
        </button>
      )}
    </div>
  );
}

// One of the server's tables of best games.
import type { ComponentChildren, VNode } from 'preact';
import type { ApartBoard } from '../../core/rules/game.ts';
import { timeTaken } from '../../core/session/clock.ts';
import { printable } from '../../core/text/text.ts';
import type { ChampionRow, ScoreRow, TableChoice } from '../../protocol/scores.ts';
import { ARCADE_GAMES } from '../games.ts';
import { Icon } from '../ui/icons.tsx';
import { dayAndTime, monthName, shortDate } from './dates.ts';
import { FetchedTable } from './fetched-table.tsx';

type ScoreTableProps = Omit<TableChoice, 'top'> & {
  readonly game: string;
  readonly label: string;
  readonly length?: number;
  /** A line under a name, where the date would be. */
  readonly detailOf?: (row: ScoreRow) => string;
  readonly whenEmpty?: ComponentChildren;
};

const headingsOf = (apart?: ApartBoard): VNode => (
  <>
    <th scope="col">{apart?.heading ?? 'Score'}</th>
    <th scope="col" class="score-time">
      Time
    </th>
    <th scope="col" class="score-replay">
      <span class="for-screen-readers">Replay</span>
    </th>
  </>
);

function cellsOf(game: string, row: ScoreRow, apart?: ApartBoard): VNode {
  const time = timeTaken(row.durationMs);
  return (
    <>
      <td>
        <span class="score-points">{apart?.figureOf(row.score) ?? row.score.toLocaleString()}</span>{' '}
        <span class="score-time-under">{time}</span>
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
  return until && `Locked replays open ${dayAndTime(until)}, when they can spoil nothing.`;
}

export function ScoreTable(props: ScoreTableProps): VNode {
  const { game, board, period, day, label, length = 10, whenEmpty = 'No scores yet.' } = props;
  const { detailOf = ({ date }) => (day ? '' : shortDate(date)) } = props;
  const apart = day ? ARCADE_GAMES.find(({ id }) => id === game)?.ranking?.daily?.apart : undefined;
  return (
    <FetchedTable
      {...{ label, length, whenEmpty, detailOf, noteOn }}
      hasPlaces
      path={`scores/${game}`}
      query={{ board, period, day }}
      headings={headingsOf(apart)}
      cellsOf={(row) => cellsOf(game, row, apart)}
    />
  );
}

type ChampionTableProps = Pick<ScoreTableProps, 'game' | 'board' | 'label'> & {
  readonly length: number;
  /** Empty where it goes without saying. */
  readonly boardOf: (row: ScoreRow) => string;
};

const CUP = (
  <svg class="icon score-cup" viewBox="0 0 24 24" role="img" aria-label="Champion">
    <path d="M7 4h10v5a5 5 0 0 1-10 0zM12 14v6M8 20h8" />
    <path fill="none" d="M7 6H3.5c0 3 1.5 5 4 5M17 6h3.5c0 3-1.5 5-4 5" />
  </svg>
);

export const ChampionTable = ({ game, board, boardOf, ...table }: ChampionTableProps): VNode => (
  <FetchedTable<ChampionRow>
    {...table}
    path={`champions/${game}`}
    query={{ board }}
    badge={CUP}
    headings={headingsOf()}
    cellsOf={(row) => cellsOf(game, row)}
    detailOf={(row) => [monthName(row.month), boardOf(row)].filter(Boolean).join(' · ')}
    noteOn={noteOn}
    whenEmpty="None yet. Whoever has the best game when this month ends is the first."
  />
);

// A month of the league of BBSes, which fetches itself.
import type { VNode } from 'preact';
import { LEAGUE_RULE, type LeagueRow } from '../../core/league.ts';
import { FetchedTable } from './fetched-table.tsx';

type LeagueTableProps = { readonly month: string; readonly label: string; readonly length: number };

const counted = (count: number, thing: string): string => `${count}\u00a0${thing}${count === 1 ? '' : 's'}`;

const detailOf = ({ callers, days }: LeagueRow): string =>
  days === 0 ? 'No games yet' : `${counted(callers, 'caller')}, ${counted(days, 'day')}`;

const cellsOf = ({ points }: LeagueRow): VNode => (
  <td>
    <span class="score-points">{points.toLocaleString()}</span>
  </td>
);

export const LeagueTable = ({ month, ...table }: LeagueTableProps): VNode => (
  <FetchedTable
    {...table}
    path="league"
    query={{ month }}
    nameHeading="BBS"
    headings={<th scope="col">Points</th>}
    detailOf={detailOf}
    cellsOf={cellsOf}
    noteOn={() => LEAGUE_RULE}
    whenEmpty="No BBS played in that month."
  />
);

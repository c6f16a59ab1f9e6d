import type { VNode } from 'preact';
import { ordinal } from '../../core/text/text.ts';
import { MOST_ROWS, type ScoreRow } from '../../protocol/scores.ts';
import { queryOf, scoresAddress } from '../high-scores/addresses.ts';
import { useOwnMark } from '../high-scores/own-mark.ts';
import { ScoreTable } from '../high-scores/score-table.tsx';
import { useAnswer } from '../high-scores/use-answer.ts';
import './challenge.css';

const ROWS_SHOWN = 5;

type DayProps = { readonly game: string; readonly day: string };

/** "14 March". The day is one of UTC, wherever the reader is. */
export const dayName = (day: string): string =>
  new Date(day).toLocaleDateString('en-GB', { day: 'numeric', month: 'long', timeZone: 'UTC' });

function placeAmong(rows: readonly ScoreRow[], mark: string): string | undefined {
  const place = rows.findIndex((row) => row.mark === mark) + 1;
  if (place === 0) return undefined;
  const among = rows.length < MOST_ROWS ? ` of ${rows.length}` : '';
  return `You are ${ordinal(place)}${among} so far.`;
}

/** `otherwise` stands while the reader's row is not among those that the server lists. */
export function Place({ game, day, otherwise }: DayProps & { readonly otherwise?: string }): VNode {
  const { answer } = useAnswer<readonly ScoreRow[]>(`scores/${game}?${queryOf({ day, top: String(MOST_ROWS) })}`);
  const mark = useOwnMark();
  return (
    <p class="challenge-place" role="status">
      {(answer?.ok && mark && placeAmong(answer.value, mark)) || otherwise}
    </p>
  );
}

export function Standings({ game, day }: DayProps): VNode {
  const label = `The table of ${dayName(day)}`;
  return (
    <div class="challenge-standings">
      <h3>
        <a href={scoresAddress({ game, day })}>{label}</a>
      </h3>
      <ScoreTable game={game} day={day} label={label} length={ROWS_SHOWN} whenEmpty="Nobody has scored yet." />
    </div>
  );
}

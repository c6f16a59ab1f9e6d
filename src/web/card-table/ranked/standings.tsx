import type { VNode } from 'preact';
import { counted } from '../../../core/text.ts';
import { MOST_ROWS, type ScoreRow } from '../../../protocol/scores.ts';
import { queryOf, scoresAddress } from '../../scores/addresses.ts';
import { ScoreTable } from '../../scores/score-table.tsx';
import { useAnswer } from '../../scores/use-answer.ts';
import { spentTryOf } from './tries.ts';

const ROWS_SHOWN = 5;
const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const SUFFIXES: Readonly<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd' };

type DayProps = { readonly game: string; readonly day: string };

/** "14 March". The day is one of UTC, wherever the reader is. */
export const dayName = (day: string): string =>
  new Date(day).toLocaleDateString('en-GB', { day: 'numeric', month: 'long', timeZone: 'UTC' });

function placeAmong(rows: readonly ScoreRow[], scoreId: string): string {
  const place = rows.findIndex(({ id }) => id === scoreId) + 1;
  const isWhole = rows.length < MOST_ROWS;
  if (place === 0) return isWhole ? 'Your score is on its way to the table.' : `You are outside the top ${MOST_ROWS}.`;
  const among = isWhole ? ` of ${counted(rows.length, 'player')}` : '';
  return `You are ${place}${SUFFIXES[ORDINALS.select(place)] ?? 'th'}${among} so far.`;
}

export function Place({ game, day, scoreId }: DayProps & { readonly scoreId: string }): VNode {
  const { answer } = useAnswer<readonly ScoreRow[]>(`scores/${game}?${queryOf({ day, top: String(MOST_ROWS) })}`);
  return (
    <p class="ranked-place" role="status">
      {answer?.ok ? placeAmong(answer.value, scoreId) : 'Your score is saved.'}
    </p>
  );
}

export function Standings({ game, day }: DayProps): VNode {
  const label = `The table of ${dayName(day)}`;
  return (
    <div class="ranked-standings">
      <h3>
        <a href={scoresAddress({ game, day })}>{label}</a>
      </h3>
      <ScoreTable
        game={game}
        day={day}
        label={label}
        length={ROWS_SHOWN}
        ownId={spentTryOf(game, day)?.scoreId}
        whenEmpty="Nobody has scored on this deal yet."
      />
    </div>
  );
}

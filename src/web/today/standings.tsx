import type { VNode } from 'preact';
import { ordinal } from '../../core/text/text.ts';
import { scoresAddress } from '../high-scores/addresses.ts';
import { ScoreTable } from '../high-scores/score-table.tsx';
import { useTable } from '../high-scores/use-table.ts';
import { dayName } from './wording.ts';
import './challenge.css';

const ROWS_SHOWN = 5;

type DayProps = { readonly game: string; readonly day: string };

/** `otherwise` stands until the reader's place is known. */
export function Place({ game, day, otherwise }: DayProps & { readonly otherwise?: string }): VNode {
  const { own } = useTable({ path: `scores/${game}`, query: { day }, hasPlaces: true });
  const among = own?.players ? ` of ${own.players}` : '';
  return (
    <p class="challenge-place" role="status">
      {own ? `You are ${ordinal(own.place)}${among} so far.` : otherwise}
    </p>
  );
}

export function Standings({ game, day }: DayProps): VNode {
  const label = `Scores of ${dayName(day)}`;
  return (
    <div class="challenge-standings">
      <h3>
        <a href={scoresAddress({ game, day })}>{label}</a>
      </h3>
      <ScoreTable game={game} day={day} label={label} length={ROWS_SHOWN} whenEmpty="Nobody has scored yet." />
    </div>
  );
}

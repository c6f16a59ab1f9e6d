// The best games on the chosen board, or on any of a game's, and the champions of the months before.
import type { VNode } from 'preact';
import { isBoardCalled, type BoardEntry, type ScoreRow } from '../../protocol/scores.ts';
import type { ArcadeGame } from '../app/arcade-game.ts';
import { List } from '../ui/forms/fields.tsx';
import type { PageChoice } from './addresses.ts';
import { shortDate } from './dates.ts';
import { ChampionTable, ScoreTable } from './score-table.tsx';
import { Sheet, tableLength } from './sheet.tsx';

const PERIODS = [
  { period: 'today', name: 'Today', whenEmpty: 'No scores yet today.' },
  { period: 'month', name: 'This month', whenEmpty: 'No scores yet this month.' },
  { period: 'all', name: 'All time', whenEmpty: 'No scores yet. The first place is free.' },
] as const;

type BoardSheetsProps = {
  readonly game: ArcadeGame;
  readonly boards: readonly BoardEntry[];
  readonly choice: PageChoice;
  readonly choose: (choice: PageChoice) => void;
};

export function BoardSheets({ game, boards, choice, choose }: BoardSheetsProps): VNode {
  const { boardsBy, ratingRule } = game.ranking!;
  const chosen = boards.find((each) => isBoardCalled(each, choice.board ?? ''));
  const { period, name, whenEmpty } = PERIODS.find((each) => each.period === choice.period) ?? PERIODS[1];
  const table = { game: game.id, board: chosen?.board, length: tableLength() };
  const title = [game.title, chosen?.name].filter(Boolean).join(', ');
  const boardOf = (row: ScoreRow): string =>
    (chosen ? '' : boards.find(({ board }) => board === row.board)?.name) ?? '';
  const picker = boardsBy && (
    <List
      aria-label={boardsBy}
      value={chosen?.board ?? ''}
      choices={[['', `Any ${boardsBy.toLowerCase()}`], ...boards.map((each) => [each.board, each.name] as const)]}
      onChange={(board) => choose({ ...choice, board })}
    />
  );
  return (
    <>
      <Sheet title={ratingRule ? 'Best frames' : 'Best games'} tools={picker}>
        <fieldset class="score-periods">
          <legend class="for-screen-readers">Period</legend>
          {PERIODS.map((each) => (
            <label key={each.period}>
              <input
                type="radio"
                name="period"
                checked={each.period === period}
                onChange={() => choose({ ...choice, period: each.period })}
              />
              {each.name}
            </label>
          ))}
        </fieldset>
        <ScoreTable
          {...table}
          period={period}
          label={`${title}, ${name.toLowerCase()}`}
          detailOf={(row) => [boardOf(row), period !== 'today' && shortDate(row.date)].filter(Boolean).join(' · ')}
          whenEmpty={whenEmpty}
        />
      </Sheet>
      <Sheet title="Past champions" tools={chosen?.name && <span class="score-scope">{chosen.name}</span>}>
        <ChampionTable {...table} label={`${title}, past champions`} boardOf={boardOf} />
      </Sheet>
    </>
  );
}

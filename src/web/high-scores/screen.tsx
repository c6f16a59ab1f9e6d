// Every game's tables. The choice is kept in the address, so Back from a replay comes to the same table.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { BoardEntry } from '../../protocol/scores.ts';
import { ARCADE_GAMES } from '../games.ts';
import type { ArcadeGame, ScreenProps } from '../app/arcade-game.ts';
import '../ui/game-shell.css';
import { Icon } from '../ui/icons.tsx';
import { RetryButtons } from '../app/trouble.tsx';
import { scoresAddress, type PageChoice } from './addresses.ts';
import { BoardSheets } from './board-sheets.tsx';
import { DailySheet } from './daily-sheet.tsx';
import { monthAfter, monthName, timeOfNewDay } from './dates.ts';
import { LeagueTable } from './league-table.tsx';
import { RatingTable } from './rating-table.tsx';
import { DateSteps, Sheet, tableLength } from './sheet.tsx';
import './scores.css';
import { useAnswer } from './use-answer.ts';

const RANKED_GAMES = ARCADE_GAMES.filter(({ ranking }) => ranking);

/** Only a server that takes the callers of BBSes has one. */
function LeagueSheet(): VNode | null {
  const [monthsOn, setMonthsOn] = useState(0);
  const { answer } = useAnswer<readonly unknown[]>('league');
  if (!answer?.ok || answer.value.length === 0) return null;
  const month = monthAfter(new Date(), monthsOn);
  const step = (by: number): void => setMonthsOn(monthsOn + by);
  return (
    <Sheet
      title="BBS league"
      tools={<DateSteps unit="month" shown={monthName(month)} isLatest={monthsOn === 0} onStep={step} />}
    >
      <LeagueTable month={month} label={`The BBS league of ${monthName(month)}`} length={tableLength()} />
    </Sheet>
  );
}

type TablesProps = {
  readonly game: ArcadeGame;
  readonly boards: readonly BoardEntry[];
  readonly choice: PageChoice;
  readonly choose: (choice: PageChoice) => void;
};

function Tables({ game, boards, choice, choose }: TablesProps): VNode {
  const { daily, rule, ratingRule } = game.ranking!;
  const ordinary = boards.filter(({ hasDaily }) => !(hasDaily && daily?.apart));
  return (
    <>
      <div class="score-sheets">
        {daily && <DailySheet game={game} day={choice.day} onDay={(day) => choose({ ...choice, day })} />}
        {ratingRule && (
          <Sheet title="Ratings">
            <RatingTable game={game.id} label={`${game.title}, ratings`} length={tableLength()} />
          </Sheet>
        )}
        <BoardSheets game={game} boards={ordinary} choice={choice} choose={choose} />
      </div>
      {daily && !daily.apart && <LeagueSheet />}
      <details class="score-rules">
        <summary>Which games count?</summary>
        {ratingRule && <p>{ratingRule}</p>}
        <p>{rule}</p>
        <p>
          Each player’s best game is shown, and a tie goes to the faster. The best game of a month makes its player that
          month’s champion. Days and months change at {timeOfNewDay()} your time.
        </p>
      </details>
    </>
  );
}

export function Screen({ query }: ScreenProps): VNode {
  const [choice, setChoice] = useState<PageChoice>(Object.fromEntries(query));
  const { answer, askAgain } = useAnswer<readonly BoardEntry[]>('boards');
  const game = RANKED_GAMES.find(({ id }) => id === choice.game) ?? RANKED_GAMES[0]!;
  function choose(next: PageChoice): void {
    history.replaceState(null, '', scoresAddress(next));
    setChoice(next);
  }

  return (
    <div class="scores-page" style={{ '--accent': game.accent }}>
      <header class="bar">
        <a class="tool" href="#/" title="All games">
          <Icon name="home" />
          <span>Home</span>
        </a>
        <h1>High scores</h1>
      </header>
      <main aria-busy={!answer}>
        {!answer && <p class="loading">Reading the scores…</p>}
        {answer?.ok === false && (
          <div class="panel">
            <h2>No server</h2>
            <p role="alert">{answer.why}</p>
            <RetryButtons retry={askAgain} />
          </div>
        )}
        {answer?.ok && (
          <>
            <fieldset class="score-games">
              <legend class="for-screen-readers">Game</legend>
              {RANKED_GAMES.map(({ id, title, label, accent }) => (
                <label key={id} style={{ '--accent': accent }}>
                  <input
                    type="radio"
                    name="game"
                    checked={id === game.id}
                    onChange={() => choose({ game: id, period: choice.period })}
                  />
                  <img src={label} alt="" />
                  <span>{title}</span>
                </label>
              ))}
            </fieldset>
            <Tables
              game={game}
              boards={answer.value.filter((board) => board.game === game.id)}
              choice={choice}
              choose={choose}
            />
          </>
        )}
      </main>
    </div>
  );
}

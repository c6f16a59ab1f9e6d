import type { VNode } from 'preact';
import { isDay, utcDayOf } from '../../core/days.ts';
import type { ArcadeGame } from '../app/arcade-game.ts';
import { dayAfter, shortDate } from './dates.ts';
import { ScoreTable } from './score-table.tsx';
import { DateSteps, Sheet, tableLength } from './sheet.tsx';

type DailyProps = {
  readonly game: ArcadeGame;
  readonly day: string | undefined;
  readonly onDay: (day: string | undefined) => void;
};

export function DailySheet({ game, day: asked = '', onDay }: DailyProps): VNode {
  const today = utcDayOf(Date.now());
  const day = isDay(asked) && asked < today ? asked : today;
  const isToday = day === today;
  const title = game.ranking?.daily?.apart?.name ?? 'Daily deal';
  const date = shortDate(day, 'UTC');
  const step = (days: number): void => onDay(dayAfter(day, days) === today ? undefined : dayAfter(day, days));
  return (
    <Sheet
      title={title}
      tools={<DateSteps unit="day" shown={isToday ? 'Today' : date} isLatest={isToday} onStep={step} />}
    >
      <ScoreTable
        game={game.id}
        length={tableLength()}
        day={isToday ? 'today' : day}
        label={`${game.title}, the ${title.toLowerCase()} of ${date}`}
        whenEmpty={isToday ? 'Nobody has a score yet. Be the first.' : 'Nobody scored on that day.'}
      />
      {isToday && (
        <a class="button primary" href={`#/${game.id}?daily`}>
          Play today’s
        </a>
      )}
    </Sheet>
  );
}

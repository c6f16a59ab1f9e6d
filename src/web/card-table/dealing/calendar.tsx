import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Results } from '../statistics/results-store.ts';
import './calendar.css';

const twoDigits = (count: number): string => String(count).padStart(2, '0');
const dateOf = (day: Date): string =>
  `${day.getFullYear()}-${twoDigits(day.getMonth() + 1)}-${twoDigits(day.getDate())}`;
const WEEKDAYS = ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'];

type CalendarProps = {
  readonly resultsStore: Results;
  readonly rankedLink: string;
  readonly onPick: (date: string) => void;
};

/** A month of deals that the page makes by itself. Any day up to today can be played. */
export function Calendar({ resultsStore, rankedLink, onPick }: CalendarProps): VNode {
  const [monthsBack, setMonthsBack] = useState(0);
  const today = new Date();
  const dayOf = (number: number, back = monthsBack): Date =>
    new Date(today.getFullYear(), today.getMonth() - back, number);
  const days = Array.from({ length: dayOf(0, monthsBack - 1).getDate() }, (_, index) => dayOf(index + 1));
  const wonDeals = new Set(
    Object.values(resultsStore.results).flatMap((results) =>
      results.filter(({ best }) => best).map(({ deal }) => deal),
    ),
  );

  return (
    <>
      <p>
        Each date has a deal that can be won, the same for all who play by the same rules. A star marks the ones that
        you have won. These need no server and enter no table: <a href={rankedLink}>the ranked daily deal</a> has other
        cards.
      </p>
      <div class="calendar-month">
        <button class="button" aria-label="The month before" onClick={() => setMonthsBack(monthsBack + 1)}>
          ‹
        </button>
        <strong role="status">{dayOf(1).toLocaleDateString('en-GB', { month: 'long', year: 'numeric' })}</strong>
        <button
          class="button"
          aria-label="The month after"
          aria-disabled={monthsBack === 0}
          onClick={() => setMonthsBack(Math.max(0, monthsBack - 1))}
        >
          ›
        </button>
      </div>
      <div class="calendar">
        {WEEKDAYS.map((name) => (
          <span key={name} aria-hidden="true">
            {name}
          </span>
        ))}
        {days.map((day) => {
          const date = dateOf(day);
          const isWon = Object.entries(resultsStore.dailyDeals).some(
            ([key, deal]) => key.startsWith(date) && wonDeals.has(deal),
          );
          const isToday = date === dateOf(today);
          return (
            <button
              key={date}
              class={isToday ? 'button primary' : 'button'}
              style={{ gridColumn: String(day.getDay() || 7) }}
              aria-label={`${isToday ? 'Today, ' : ''}${day.toLocaleDateString('en-GB', { dateStyle: 'long' })}${isWon ? ', won' : ''}`}
              data-won={isWon || undefined}
              autofocus={isToday}
              disabled={day > today}
              onClick={() => onPick(date)}
            >
              {day.getDate()}
            </button>
          );
        })}
      </div>
    </>
  );
}

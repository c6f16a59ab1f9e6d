import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { DAY_MS, daysOfMonth, startOfDay, utcDayOf } from '../../../core/days.ts';
import type { ArcadeGame } from '../../app/arcade-game.ts';
import { dayName } from '../wording.ts';
import { markOf, monthOf, type History } from './history.ts';

const WEEKDAYS = ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'];
const DAYS_BY_KEY: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

type GridProps = {
  readonly games: readonly ArcadeGame[];
  readonly history: History;
  readonly today: string;
  readonly chosen: string;
  readonly onChoose: (day: string) => void;
};

/** The chosen day's month. It is one stop for Tab, and the arrow keys move the choice. */
export function MonthGrid({ games, history, today, chosen, onChoose }: GridProps): VNode {
  const grid = useRef<HTMLDivElement>(null);
  const isByKey = useRef(false);
  useLayoutEffect(() => {
    if (isByKey.current) grid.current!.querySelector<HTMLElement>('[aria-pressed=true]')!.focus();
    isByKey.current = false;
  }, [chosen]);

  function step(event: KeyboardEvent): void {
    const days = DAYS_BY_KEY[event.key];
    if (!days || event.altKey || event.metaKey) return;
    event.preventDefault();
    const day = utcDayOf(startOfDay(chosen) + days * DAY_MS);
    isByKey.current = day <= today;
    if (day <= today) onChoose(day);
  }

  function cell(day: string, index: number): VNode {
    const mark = markOf(history, day);
    const played = games.filter(({ id }) => history[day]?.[id]).length;
    const label = [dayName(day), mark && `${played} of ${games.length} played`, mark === 'late' && 'late'];
    return (
      <button
        key={day}
        style={{ gridColumn: String(new Date(day).getUTCDay() || 7) }}
        aria-label={label.filter(Boolean).join(', ')}
        aria-current={day === today ? 'date' : undefined}
        aria-pressed={day === chosen}
        data-mark={mark}
        autofocus={day === chosen}
        tabIndex={day === chosen ? 0 : -1}
        disabled={day > today}
        onClick={() => onChoose(day)}
      >
        {index + 1}
        <span class="pips">
          {games.map(({ id, accent }) => (
            <i key={id} data-done={history[day]?.[id] && ''} style={{ '--accent': accent }} />
          ))}
        </span>
      </button>
    );
  }

  return (
    <div ref={grid} class="month-grid" role="group" aria-label="Days" onKeyDown={step}>
      {WEEKDAYS.map((name) => (
        <span key={name} aria-hidden="true">
          {name}
        </span>
      ))}
      {daysOfMonth(monthOf(chosen)).map(cell)}
    </div>
  );
}

// The front page's part on the day's challenges.
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { utcDayOf } from '../../core/days.ts';
import type { ArcadeGame } from '../app/arcade-game.ts';
import { querySignal, route } from '../app/route.ts';
import { Icon } from '../ui/icons.tsx';
import { notify } from '../ui/notices.tsx';
import type { Calendar as CalendarDialog, CalendarProps } from './calendar/calendar.tsx';
import { ChallengeList } from './challenge-list.tsx';
import { challengeResults } from './results.ts';
import { streakOn } from './streak.ts';
import './today.css';
import { noteLapsedTries } from './tries.ts';
import { changeOfDay, dayName } from './wording.ts';

/** The day that the calendar is open at. It is in the address, so Back from a challenge comes to it again. */
const calendarDay = querySignal('calendar');

function FetchedCalendar(props: CalendarProps): VNode | undefined {
  const [loaded, setLoaded] = useState<{ readonly Calendar: typeof CalendarDialog }>();
  function fail(): void {
    notify('The calendar could not be loaded. Check your connection, and reload the page.');
    props.onClose();
  }
  useEffect(() => void import('./calendar/calendar.tsx').then(setLoaded, fail), []);
  return loaded && <loaded.Calendar {...props} />;
}

export function Today({ games, now }: { readonly games: readonly ArcadeGame[]; readonly now: number }): VNode {
  const [today, results, asked] = [utcDayOf(now), challengeResults.value, calendarDay.value];
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(noteLapsedTries, [now]);
  // On a phone the disks fill the window, and whoever comes back from a challenge wants to see its tick.
  useLayoutEffect(() => {
    if (route.peek().query.has('today')) section.current!.scrollIntoView({ block: 'nearest' });
  }, []);
  const streak = streakOn(results, today);
  return (
    <section ref={section} class="paper today" aria-labelledby="today-title">
      <header>
        <h2 id="today-title">Today</h2>
        <p>
          <time dateTime={today}>{dayName(today, { weekday: 'long' })}</time>{' '}
          <span>Four challenges. New ones {changeOfDay(now)}.</span>
        </p>
      </header>
      <ChallengeList games={games} day={today} today={today} results={results[today]} />
      <footer>
        {streak > 0 && (
          <p class="streak">
            <Icon name="star" /> {streak}-day streak
          </p>
        )}
        <button class="button" onClick={() => calendarDay.set(today)}>
          <Icon name="calendar" /> Calendar
        </button>
      </footer>
      {asked !== null && (
        <FetchedCalendar
          games={games}
          today={today}
          asked={asked}
          onChoose={(day) => calendarDay.set(day)}
          onClose={() => calendarDay.set(null)}
        />
      )}
    </section>
  );
}

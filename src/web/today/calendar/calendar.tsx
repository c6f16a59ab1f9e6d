// One calendar for all the games' challenges: `#/?calendar`, or `#/?calendar=2026-03-14`.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { DAY_MS, dayBefore, daysOfMonth, isDay, startOfDay, utcDayOf } from '../../../core/days.ts';
import { counted } from '../../../core/text/text.ts';
import type { ArcadeGame } from '../../app/arcade-game.ts';
import { storage, storeChanges } from '../../storage/storage.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icons.tsx';
import { ChallengeList } from '../challenge-list.tsx';
import { challengeResults } from '../results.ts';
import { longestStreak, streakOn } from '../streak.ts';
import { dayName } from '../wording.ts';
import './calendar.css';
import { formerWins } from './former-wins.ts';
import { badgeOf, badgesIn, historyOf, markOf, monthOf, type Badge, type History } from './history.ts';
import { MonthGrid } from './month-grid.tsx';

const BADGE_NAMES: Readonly<Record<Badge, string>> = { full: 'Full month', perfect: 'Perfect month' };

const monthName = (month: string): string => dayName(`${month}-01`, { day: undefined, year: 'numeric' });

function MonthSummary({ history, month }: { readonly history: History; readonly month: string }): VNode {
  const [days, badge] = [daysOfMonth(month), badgeOf(history, month)];
  const played = days.filter((day) => markOf(history, day)).length;
  return (
    <p class="badge" data-badge={badge}>
      <Icon name="star" /> {badge ? BADGE_NAMES[badge] : `${played} of ${days.length} days`}
    </p>
  );
}

type MonthProps = { readonly month: string; readonly today: string; readonly onChoose: (day: string) => void };

function MonthSteps({ month, today, onChoose }: MonthProps): VNode {
  const next = utcDayOf(startOfDay(daysOfMonth(month).at(-1)!) + DAY_MS);
  return (
    <div class="month-steps">
      <button class="button" aria-label="The month before" onClick={() => onChoose(dayBefore(`${month}-01`))}>
        <Icon name="earlier" />
      </button>
      <strong role="status">{monthName(month)}</strong>
      <button
        class="button"
        aria-label="The month after"
        aria-disabled={next > today}
        onClick={() => next <= today && onChoose(monthOf(next) === monthOf(today) ? today : next)}
      >
        <Icon name="later" />
      </button>
    </div>
  );
}

export type CalendarProps = {
  readonly games: readonly ArcadeGame[];
  readonly today: string;
  /** As the address has it. Anything but a day that has begun stands for today. */
  readonly asked: string;
  readonly onChoose: (day: string) => void;
  readonly onClose: () => void;
};

export function Calendar({ games, today, asked, onChoose, onClose }: CalendarProps): VNode {
  const results = challengeResults.value;
  const history = useMemo(() => historyOf(results, formerWins(storage)), [results, storeChanges.value]);
  const badges = useMemo(() => badgesIn(history), [history]);
  const chosen = isDay(asked) && asked <= today ? asked : today;
  const month = monthOf(chosen);
  return (
    <Dialog title="Calendar" onClose={onClose}>
      <div class="calendar-sheet">
        <section>
          <MonthSteps month={month} today={today} onChoose={onChoose} />
          <MonthGrid games={games} history={history} today={today} chosen={chosen} onChoose={onChoose} />
          <div class="month-key">
            <p aria-hidden="true">
              <i data-mark="kept" /> On the day <i data-mark="late" /> Late
            </p>
            <MonthSummary history={history} month={month} />
          </div>
        </section>
        <section>
          <h3>{chosen === today ? `Today, ${dayName(chosen)}` : dayName(chosen, { weekday: 'long' })}</h3>
          <ChallengeList games={games} day={chosen} today={today} results={history[chosen]} />
          <dl class="streaks">
            <div>
              <dt>Streak</dt>
              <dd>{counted(streakOn(results, today), 'day')}</dd>
            </div>
            <div>
              <dt>Longest</dt>
              <dd>{counted(longestStreak(results, today), 'day')}</dd>
            </div>
          </dl>
        </section>
      </div>
      {badges.length > 0 && (
        <div class="badges" role="group" aria-label="Your badges">
          {badges.map(({ month, badge }) => (
            <button key={month} class="button badge" data-badge={badge} onClick={() => onChoose(`${month}-01`)}>
              <Icon name="star" /> {monthName(month)} <span class="for-screen-readers">{BADGE_NAMES[badge]}</span>
            </button>
          ))}
        </div>
      )}
      <p class="credit">Any one challenge on its day keeps the streak. Fill a month, late or not, to earn its badge.</p>
    </Dialog>
  );
}

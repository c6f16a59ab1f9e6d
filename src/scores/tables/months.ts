// The months of the champions, written as `2026-03`.

/** A server goes by UTC, since its players are anywhere. A door goes by its own machine. */
export type Calendar = 'utc' | 'local';

export function monthOf(time: string, calendar: Calendar): string {
  const date = new Date(time);
  const start = calendar === 'utc' ? date : new Date(Date.UTC(date.getFullYear(), date.getMonth()));
  return start.toISOString().slice(0, 7);
}

/** When `month` began, or the month that is `later` months after it. */
export function startOfMonth(month: string, calendar: Calendar, later = 0): string {
  const [year, index] = [Number(month.slice(0, 4)), Number(month.slice(5)) - 1 + later];
  return (calendar === 'utc' ? new Date(Date.UTC(year, index)) : new Date(year, index)).toISOString();
}

/** "14 Mar", in the reader's own way, with the year if it is not this one. */
export function shortDate(date: string, timeZone?: 'UTC'): string {
  const moment = new Date(date);
  const year = moment.getUTCFullYear() === new Date().getUTCFullYear() ? undefined : 'numeric';
  return moment.toLocaleDateString(undefined, { day: 'numeric', month: 'short', year, timeZone });
}

/** "Sat 01:00", on the reader's own clock. */
export const dayAndTime = (date: string): string =>
  new Date(date).toLocaleString(undefined, { weekday: 'short', hour: 'numeric', minute: '2-digit' });

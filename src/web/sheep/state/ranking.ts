export type Win = { readonly name: string; readonly isBot: boolean; readonly score: number; readonly date: string };

const PLACES = 10;

/** Best first, and the earlier of two equals. A bot keeps only its best, or bots would crowd the people out. */
export function ranked(wins: readonly Win[]): Win[] {
  const sorted = wins.toSorted((a, b) => b.score - a.score);
  return sorted
    .filter((win) => !win.isBot || win === sorted.find((other) => other.isBot && other.name === win.name))
    .slice(0, PLACES);
}

/** A win that is in both tables counts once. */
export function mergeWins(here: readonly Win[], incoming: readonly Win[]): Win[] {
  const isNew = (win: Win): boolean =>
    !here.some(({ name, score, date }) => name === win.name && score === win.score && date === win.date);
  return ranked([...here, ...incoming.filter(isNew)].sort((a, b) => a.date.localeCompare(b.date)));
}

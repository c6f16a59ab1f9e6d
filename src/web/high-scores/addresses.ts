/** Which tables `#/scores` opens at. A value that it does not know is passed over. */
export type PageChoice = {
  readonly game?: string;
  readonly board?: string;
  readonly period?: string;
  readonly day?: string;
};

/** What follows a `?`, less the values that are empty. */
export const queryOf = (values: Readonly<Record<string, string | undefined>>): string =>
  new URLSearchParams(Object.entries(values).flatMap(([name, value]) => (value ? [[name, value]] : []))).toString();

export const scoresAddress = ({ game, board, period, day }: PageChoice): string =>
  `#/scores?${queryOf({ game, board, period, day })}`;

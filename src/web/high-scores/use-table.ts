import { ok, type Result } from '../../core/result.ts';
import { MOST_ROWS, type OwnPlace } from '../../protocol/scores.ts';
import { askServer } from '../app/server.ts';
import { knownToken } from '../online/identity.ts';
import { queryOf } from './addresses.ts';
import { useOwnMark } from './own-mark.ts';
import { useAnswer, type Asking } from './use-answer.ts';

export type TableAddress = {
  /** What follows `api/`, such as `scores/peanuts`. */
  readonly path: string;
  readonly query?: Readonly<Record<string, string | undefined>>;
  /** Its rows are a ranking, so the server can tell a player's place in it. */
  readonly hasPlaces?: boolean;
};

export type ShownRow = { readonly id?: string; readonly name: string; readonly mark?: string };

type Table<Row> = Asking<readonly Row[]> & {
  /** `players` is unknown for a reader who is in a list that is full. */
  readonly own: (Omit<OwnPlace<Row>, 'players'> & { readonly players?: number }) | undefined;
};

const placePath = ({ path, query = {} }: TableAddress): string => `${path}/place?${queryOf(query)}`;

/** Undefined if this browser's player is not in the table. */
export async function fetchOwnRow<Row>(table: TableAddress): Promise<Result<Row | undefined>> {
  const token = knownToken();
  const answer = token === null ? ok(null) : await askServer<OwnPlace<Row> | null>(placePath(table), { token });
  return answer.ok ? ok(answer.value?.row) : answer;
}

/** The top of a table, and the reader's place. That is asked for only if they could be below the list. */
export function useTable<Row extends ShownRow>(table: TableAddress): Table<Row> {
  const asking = useAnswer<readonly Row[]>(`${table.path}?${queryOf({ ...table.query, top: String(MOST_ROWS) })}`);
  const rows = asking.answer?.ok ? asking.answer.value : [];
  const mark = useOwnMark();
  const index = mark === undefined ? -1 : rows.findIndex((row) => row.mark === mark);
  const isFull = rows.length >= MOST_ROWS;
  const mayBeBelow = table.hasPlaces && mark !== undefined && index < 0 && isFull;
  const { answer } = useAnswer<OwnPlace<Row> | null>(mayBeBelow ? placePath(table) : undefined, {
    token: knownToken(),
  });
  if (index >= 0)
    return { ...asking, own: { place: index + 1, players: isFull ? undefined : rows.length, row: rows[index]! } };
  const below = answer?.ok ? answer.value : null;
  if (!below) return { ...asking, own: undefined };
  // A tie with the list's last row shares its place.
  const place = Math.max(below.place, MOST_ROWS + 1);
  return { ...asking, own: { place, players: Math.max(place, below.players), row: below.row } };
}

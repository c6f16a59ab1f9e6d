// Sheep's series: the players, their wins, the round in play and the last finished one.
import * as z from 'zod/mini';
import { parseWith } from '../../../core/parse.ts';
import {
  lastFinished,
  newSeries,
  withGame,
  withoutGame,
  withPlayers,
  withProgress,
  type Series,
} from '../../../core/series.ts';
import { formerGameParser, seriesSlot } from '../../../core/storage/series-slot.ts';
import type { FormerKeys } from '../../../core/storage/slot.ts';
import { sheep } from '../../../games/sheep/game.ts';
import type { SheepMove, SheepSetup } from '../../../games/sheep/setup.ts';
import { KeptSeries } from '../../storage/kept-series.ts';
import { warnOfLoss, withdrawNotice } from '../../ui/notices.tsx';
import { ask } from '../../ui/question.tsx';
import { resumedRound, type Recording, type Round } from './round.ts';
import { isSamePlayer, namesOf, seatOf, seatsShape, type SheepSeat } from './seats.ts';

export type SeriesOf<Format> = Series<SheepSeat, Format, SheepSetup, SheepMove>;
type SheepSeries = SeriesOf<{ readonly levelName: string }>;

/** For both games together. More would crowd the other games out of the browser's storage. */
const LARGEST_SAVED = { levelCharacters: 600_000, moves: 25_000 };
const CLEAR_WINS = { title: 'Clear the wins?', text: 'Every player goes back to no wins.', yes: 'Clear' };

function fits(...games: SheepSeries['current'][]): boolean {
  const records = games.flatMap((game) => game?.record ?? []);
  return (
    records.reduce((sum, { setup }) => sum + setup.level.length, 0) <= LARGEST_SAVED.levelCharacters &&
    records.reduce((sum, { moves }) => sum + moves.length, 0) <= LARGEST_SAVED.moves
  );
}

const UNKEPT = 'This game of Sheep is too large for the browser to keep after the page closes.';
/** Every move is saved, and the player is told only once. */
let wasKept = true;

export function trimmed<Format>(series: SeriesOf<Format>): SeriesOf<Format> {
  const current = fits(series.current) ? series.current : undefined;
  const isKept = current === series.current;
  if (isKept !== wasKept) (isKept ? withdrawNotice : warnOfLoss)(UNKEPT);
  wasKept = isKept;
  return { ...series, current, last: fits(current, series.last) ? series.last : undefined };
}

const formerTable = z.nullable(z.object({ levelName: z.string(), seats: seatsShape }));

const former: FormerKeys = {
  keys: ['sheep.game', 'sheep.table'],
  convert(read) {
    const game = read('sheep.game', formerGameParser(sheep))?.game;
    const table = read('sheep.table', (data) => parseWith(formerTable, data));
    if (!game) return {};
    const seats = [...Array(game.record.setup.players).keys()];
    const players = table?.seats.length === seats.length ? table.seats : seats.map(() => seatOf('keys'));
    const series: SheepSeries = newSeries(players, { levelName: table?.levelName ?? 'this level' });
    const record = { ...game.record, names: namesOf(players) };
    return { 'sheep.series': withProgress(withGame(series, record), { record, winners: game.winners }) };
  },
};

export const keptSeries: KeptSeries<SheepSeries> = new KeptSeries<SheepSeries>(
  { ...seriesSlot(sheep, { players: seatsShape, format: z.object({ levelName: z.string() }) }), former },
  () => newSeries([seatOf('keys')], { levelName: '' }),
  trimmed,
);

/** The round that was left in play. After a reload, also one that is finished or has yet to run. */
export function reopenRound(isReload: boolean): Round | undefined {
  const { current, players, format } = keptSeries.open();
  const isWanted = isReload || (!current?.winners && current?.record.moves.at(-1)?.tick);
  return current && isWanted ? resumedRound(current.record, format.levelName, players) : undefined;
}

/** Also for a round in play whose players have changed: a newcomer starts with no wins. */
export function beginRound(round: Round): Round {
  const series = withPlayers(keptSeries.value, round.seats.peek(), isSamePlayer);
  keptSeries.save(withGame({ ...series, format: { levelName: round.levelName } }, round.record()));
  return round;
}

export function saveRound({ session, seats, record }: Round): void {
  const series = { ...keptSeries.value, players: seats.peek() };
  keptSeries.save(withProgress(series, { record: record(), winners: session.snapshot().outcome?.winners }));
}

export const endRound = (): void => keptSeries.save(withoutGame(keptSeries.value));

export const winsOfSeats = (seats: readonly SheepSeat[]): readonly number[] =>
  withPlayers(keptSeries.value, seats, isSamePlayer).tally;

export async function clearWins(): Promise<void> {
  if (await ask(CLEAR_WINS)) keptSeries.save({ ...keptSeries.value, tally: keptSeries.value.players.map(() => 0) });
}

export function lastGame(): Recording | undefined {
  const { players } = keptSeries.value;
  const last = lastFinished(keptSeries.value);
  const seatAt = (index: number | null, player: number): SheepSeat => ({
    ...seatOf(index === null ? 'keys' : players[index]!.kind),
    name: last!.record.names?.[player] ?? '',
  });
  return last && { record: last.record, seats: last.seats.map(seatAt) };
}

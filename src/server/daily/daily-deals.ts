import { randomUUID } from 'node:crypto';
import type { Timers } from '../../core/session/clock.ts';
import { ok, refuse, type Result } from '../../core/result.ts';
import { nodeTimers } from '../../host/timers.ts';
import { utcDayOf } from '../../scores/days.ts';
import type { TerminalGame } from '../../games/card-games.ts';
import type { Services } from '../services.ts';
import { DAILY_RULES } from './daily-rules.ts';
import { DailySession, type DailyResult } from './daily-session.ts';
import { dailyDecks, NO_DATABASE, workerShuffler, type Shuffler } from './decks.ts';

/** A game of the day's deal, with its clock running. It has no undo, no hint and no pause. */
export type DailyGame = {
  /** A date in UTC, such as `2026-03-14`. */
  readonly day: string;
  /**
   * A snapshot shows the end only when the score is safe on the disk. Closing it early ends the game as it stands.
   * Any end but the rules' own has the status `timeout`, with no points in Peanuts and the foundations' in 13 Out.
   */
  readonly session: DailySession;
  readonly isRanked: boolean;
};

export type DailyPlayer = {
  readonly name: string;
  /** A guest has none, and plays unranked. */
  readonly player: string | undefined;
};

export interface DailyDeals {
  /** The day of a game that starts now. */
  today(): string;
  /** A player's first game of the day is their ranked try. It is refused if they meant another day than today. */
  start(game: TerminalGame, who: DailyPlayer, meantDay?: string): Promise<Result<DailyGame>>;
  /** Ends every game as it stands, and waits for the scores. */
  close(): Promise<void>;
}

/** What tests replace. */
type Surroundings = { readonly timers: Timers; readonly date: () => Date; readonly shuffler: Shuffler };

const STOPPING = refuse('The server is stopping.');

export function openDailyDeals(
  { scoreService, log }: Pick<Services, 'scoreService' | 'log'>,
  { timers, date, shuffler }: Surroundings = { timers: nodeTimers, date: () => new Date(), shuffler: workerShuffler() },
): DailyDeals {
  const deckFor = dailyDecks(scoreService, shuffler, log);
  /** Those in play, and those whose score is on its way to the disk. */
  const sessions = new Set<DailySession>();
  let isClosed = false;

  const today = (): string => utcDayOf(date().getTime());

  async function start(
    game: TerminalGame,
    { name, player }: DailyPlayer,
    meantDay?: string,
  ): Promise<Result<DailyGame>> {
    if (isClosed) return STOPPING;
    const day = today();
    if (meantDay !== undefined && meantDay !== day) return refuse('A new day has begun, with a new deal.');
    const cards = await deckFor({ game, day });
    if (isClosed) return STOPPING;
    if (!cards.ok) return cards;
    // A day's records are opened a fixed time after it ends, so none of its games may begin later.
    if (day !== today()) return start(game, { name, player }, meantDay);
    const isFirst = player === undefined ? ok(false) : await scoreService.claimDailyTry({ game, day }, player);
    if (isClosed) return STOPPING;
    if (!isFirst.ok) return refuse(NO_DATABASE);

    const isRanked = isFirst.value;
    const rules = DAILY_RULES[game];
    async function keep(result: DailyResult): Promise<string | undefined> {
      if (player === undefined || !isRanked) return undefined;
      const id = randomUUID();
      await scoreService.keep([
        { ...result, id, board: rules.board, player, name, day, endedAt: date().toISOString() },
      ]);
      return id;
    }
    const session: DailySession = new DailySession({
      rules,
      cards: cards.value,
      name,
      timers,
      keep,
      onEnd: () => sessions.delete(session),
    });
    sessions.add(session);
    return ok({ day, session, isRanked });
  }

  return {
    today,
    start,
    async close() {
      isClosed = true;
      await Promise.all([shuffler.close(), ...[...sessions].map((session) => session.end('given-up'))]);
    },
  };
}

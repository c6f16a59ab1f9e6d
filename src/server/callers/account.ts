// One caller's games and scores on this server.
import { randomUUID } from 'node:crypto';
import type { Timers } from '../../core/session/clock.ts';
import { ok, type Result } from '../../core/result.ts';
import type { DrawMode } from '../../games/patience/variant.ts';
import { PEANUTS_CLOCK_SECONDS } from '../../games/peanuts/game.ts';
import { dealGame, type DealerSetup } from '../../terminal/patience/dealer.ts';
import { CARD_GAMES, TERMINAL_GAMES, type TerminalGame } from '../../games/card-games.ts';
import type { Account, DailyOption, TablePage, TableRow } from '../../terminal/menu/account.ts';
import type { DealtGame } from '../../terminal/patience/play.ts';
import type { CallerGames } from '../daily/caller-games.ts';
import { NO_JOURNAL, type DailyDeals, type DailyGame } from '../daily/daily-deals.ts';
import { shuffled } from '../daily/shuffle.ts';
import type { ScoreService } from '../scores/score-service.ts';
import type { CoachQueue } from './coach-queue.ts';
import { isGuestKey } from '../players.ts';
import type { PlayerService } from '../players/player-service.ts';
import { keptSession, sharedSession } from './kept-session.ts';
import { LEAST_MS_BETWEEN_QUERIES } from './limits.ts';
import { dayBefore } from '../../scores/days.ts';
import { RANKED_GAMES } from '../../scores/boards.ts';
import { utcStartOf, type TableQuery } from '../../scores/ranking.ts';
import type { RankedScore } from '../../scores/score.ts';
import { TABLE_LENGTH } from '../../terminal/call/high-scores.ts';
import { timeOf } from '../../terminal/screens/high-scores.ts';
import { DAILY_RULES } from '../daily/daily-rules.ts';

// The score service's tables, as the menu's pages.

export function scorePages(
  player: string,
  daily: Pick<DailyDeals, 'today'>,
  { tables, ratings }: Pick<ScoreService, 'tables' | 'ratings'>,
): Pick<Account, 'tabs' | 'dailyPage'> {
  const rowOf = (who: Pick<RankedScore, 'name' | 'player'>, figures: readonly string[]): TableRow => {
    return { name: who.name, figures, isCaller: who.player === player, isGuest: isGuestKey(who.player) };
  };
  const read = async (
    queries: readonly Omit<TableQuery, 'limit'>[],
    isByTime = false,
  ): ReturnType<TablePage['read']> => {
    const found = await tables(queries.map((query) => ({ ...query, limit: TABLE_LENGTH })));
    const scoreRow = (game: RankedScore): TableRow =>
      rowOf(game, isByTime ? [timeOf(game)] : [String(game.score), timeOf(game)]);
    return found.ok ? ok(found.value.map((table) => table.map(scoreRow))) : found;
  };
  const ratingsPage: TablePage = {
    caption: 'ratings',
    headings: ['RATED', 'PROVISIONAL'],
    note: 'Each rating is followed by how far off it may be',
    async read() {
      const found = await ratings(TABLE_LENGTH);
      if (!found.ok) return found;
      const tables = [false, true].map((kind) => found.value.filter(({ isProvisional }) => isProvisional === kind));
      return ok(tables.map((table) => table.map((row) => rowOf(row, [String(row.rating), `+/-${2 * row.deviation}`]))));
    },
  };
  const since = (period: 'today' | 'all'): string => utcStartOf(period, new Date());

  const dailyPage: TablePage = {
    caption: "today's ranked tries",
    headings: ['PEANUTS!', '13 OUT'],
    read: () =>
      read(TERMINAL_GAMES.map((game) => ({ board: DAILY_RULES[game].board, since: since('all'), day: daily.today() }))),
  };
  const tabs = RANKED_GAMES.map(({ title, boards = [], ranking }) => ({
    title,
    pages: [
      ...(ranking?.ratingRule ? [ratingsPage] : []),
      ...boards.map(({ board, name }): TablePage => ({
        caption: name || 'the best scores',
        headings: ['TODAY (UTC)', 'ALL TIME'],
        read: () =>
          read(
            (['today', 'all'] as const).map((period) => ({ board, since: since(period) })),
            ranking?.isByTime,
          ),
      })),
    ],
  }));
  return {
    dailyPage,
    tabs: tabs.toSpliced(TERMINAL_GAMES.length, 0, { title: 'Daily deals', pages: [dailyPage] }),
  };
}

export type CallerServices = {
  readonly timers: Timers;
  readonly scoreService: Pick<ScoreService, 'keep' | 'tables' | 'ratings'>;
  readonly daily: Pick<DailyDeals, 'offer' | 'start' | 'today'>;
  readonly callerGames: Pick<CallerGames, 'find' | 'play'>;
  readonly coaches: CoachQueue;
  readonly players: PlayerService;
};

const DAILY_NOTES: Readonly<Record<'ranked' | 'again' | 'guest', string>> = {
  ranked: "That was your ranked try. It is in today's table.",
  again: 'Only your first game of the day is ranked.',
  guest: "That was yesterday's deal, which guests play unranked.",
};

const KIND_OF_TRY = { open: 'ranked', unknown: 'unsure', spent: 'again' } as const;

/** Each call of the function that this gives settles a while after the last, so that a held key spares the database. */
function spacing(timers: Timers): () => Promise<void> {
  let freeAt = -Infinity;
  return async () => {
    const wait = freeAt - timers.now();
    freeAt = Math.max(freeAt, timers.now()) + LEAST_MS_BETWEEN_QUERIES;
    if (wait > 0) await new Promise<void>((done) => timers.after(wait, done));
  };
}

export function openAccount(
  { timers, scoreService, daily, callerGames, coaches }: CallerServices,
  nameNow: () => string,
  player: string,
): Omit<Account, 'note' | 'rename'> {
  const isGuest = isGuestKey(player);
  const takeTurn = spacing(timers);

  function deal(game: TerminalGame, mode: DrawMode): DealtGame {
    let keeping: Promise<void> | undefined;
    const dealer: DealerSetup = {
      timers,
      game,
      name: nameNow(),
      shuffle: () => ({ cards: shuffled() }),
      clockSeconds: PEANUTS_CLOCK_SECONDS,
      coach: (_, record) => coaches.coachFor(record),
      onEnd(_, ranked) {
        if (!ranked) return;
        const { draw, ...result } = ranked;
        const board = CARD_GAMES[game].boardOf(draw);
        keeping = scoreService.keep([
          { ...result, id: randomUUID(), board, player, name: nameNow(), endedAt: new Date().toISOString() },
        ]);
      },
    };
    const dealt = dealGame(dealer, mode);
    return { ...dealt, session: keptSession(dealt.session, () => keeping) };
  }

  async function dailyOption(game: TerminalGame): Promise<DailyOption> {
    const offer = isGuest ? undefined : await daily.offer(game, player);
    const inPlay = isGuest ? undefined : await callerGames.find(game, player);
    const kind = offer ? KIND_OF_TRY[offer.rankedTry] : 'guest';
    const isRanked = kind === 'ranked' || kind === 'unsure';
    async function deal(): Promise<Result<DealtGame>> {
      await takeTurn();
      const choice = { day: offer?.day ?? dayBefore(daily.today()), isRanked };
      const started = await (isGuest
        ? daily.start(game, { name: nameNow(), player: undefined }, choice, NO_JOURNAL)
        : callerGames.play(game, { name: nameNow(), player }, choice));
      return started.ok ? ok(dealtDaily(started.value)) : started;
    }
    return { kind: inPlay?.ok && inPlay.value ? 'in-play' : kind, deal };
  }

  /** A guest's game ends with the call. Any other outlives it, unless it is given up. */
  function dealtDaily({ session, isRanked }: DailyGame): DealtGame {
    const dailyNote = DAILY_NOTES[isRanked ? 'ranked' : isGuest ? 'guest' : 'again'];
    const giveUp = (): void => void session.giveUp();
    return { session: isGuest ? session : sharedSession(session), isRanked: () => isRanked, dailyNote, giveUp };
  }

  const pages = scorePages(player, daily, {
    tables: (queries) => takeTurn().then(() => scoreService.tables(queries)),
    ratings: (limit) => takeTurn().then(() => scoreService.ratings(limit)),
  });
  return { nameNow, isGuest, deal, dailyOption, ...pages };
}

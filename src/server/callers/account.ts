// One caller's games and scores on this server.
import { randomUUID } from 'node:crypto';
import type { Timers } from '../../core/session/clock.ts';
import { ok, type Result } from '../../core/result.ts';
import type { DrawMode } from '../../games/patience/variant.ts';
import { PEANUTS_CLOCK_SECONDS } from '../../games/peanuts/game.ts';
import { dealGame, type DealerSetup } from '../../terminal/patience/dealer.ts';
import { CARD_GAMES, TERMINAL_GAMES, type TerminalGame } from '../../games/card-games.ts';
import type { Account } from '../../terminal/menu/account.ts';
import { dealtDaily, KIND_OF_TRY } from '../../terminal/tables/daily-game.ts';
import type { DailyOption, ScoreHost, Scorer, TablePage, TableTab } from '../../terminal/tables/host.ts';
import { championsPage, dailyPage, topPage } from '../../terminal/tables/pages.ts';
import type { DealtGame } from '../../terminal/patience/play.ts';
import type { CallerGames } from '../daily/caller-games.ts';
import { NO_JOURNAL, type DailyDeals } from '../../scores/daily/daily-deals.ts';
import { shuffled } from '../../scores/daily/shuffle.ts';
import type { ScoreService } from '../scores/score-service.ts';
import type { LeagueReader } from '../scores/league.ts';
import { bbsOf } from '../../scores/bbs/caller-keys.ts';
import { leagueTab } from './league-tab.ts';
import type { CoachQueue } from './coach-queue.ts';
import { isGuestKey } from '../players.ts';
import type { PlayerService } from '../players/player-service.ts';
import type { CallerRooms } from './rooms/join.ts';
import { keptSession } from './kept-session.ts';
import { LEAST_MS_BETWEEN_QUERIES } from './limits.ts';
import { RANKED_GAMES } from '../../scores/tables/boards.ts';
import { callerScores, type ScoreReader } from '../../scores/caller-scores.ts';
import type { NamedPlayer } from '../../scores/players/enrol.ts';
import { TABLE_LENGTH } from '../../terminal/call/high-scores.ts';

/** The tables of every game, as the menu's tabs. */
function menuTabs(scores: ScoreHost, ratings: TablePage): TableTab[] {
  const tabs = RANKED_GAMES.map(({ title, boards = [], ranking }): TableTab => {
    const shown = boards.map(({ board, name }) => ({
      board,
      caption: name || 'the best scores',
      isByTime: ranking?.isByTime,
    }));
    return {
      title,
      pages: [
        ...(ranking?.ratingRule ? [ratings] : []),
        ...shown.map((board) => topPage(scores, board, ['today', 'all'])),
        ...(ranking?.daily && !ranking.daily.apart ? shown.map((board) => championsPage(scores, board)) : []),
      ],
    };
  });
  return tabs.toSpliced(TERMINAL_GAMES.length, 0, { title: 'Daily deals', pages: [dailyPage(scores)] });
}

function ratingsPage(
  read: () => ReturnType<ScoreService['ratings']>,
  describe: (who: NamedPlayer) => Scorer,
): TablePage {
  return {
    caption: 'ratings',
    headings: ['RATED', 'PROVISIONAL'],
    note: 'Each rating is followed by how far off it may be',
    async read() {
      const found = await read();
      if (!found.ok) return found;
      const tables = [false, true].map((kind) => found.value.filter(({ isProvisional }) => isProvisional === kind));
      return ok(
        tables.map((table) =>
          table.map((row) => ({ ...describe(row), figures: [String(row.rating), `+/-${2 * row.deviation}`] })),
        ),
      );
    },
  };
}

export type CallerServices = {
  readonly timers: Timers;
  readonly scoreService: Pick<ScoreService, 'keep' | 'ratings'> & ScoreReader;
  readonly daily: Pick<DailyDeals, 'offer' | 'start' | 'tries'>;
  readonly callerGames: Pick<CallerGames, 'find' | 'play'>;
  readonly coaches: CoachQueue;
  readonly players: PlayerService;
  readonly rooms?: CallerRooms;
  /** Only a door server has one. */
  readonly league: LeagueReader | undefined;
};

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
  { timers, scoreService, daily, callerGames, coaches, league }: CallerServices,
  nameNow: () => string,
  player: string,
): Omit<Account, 'note' | 'rename'> {
  const isGuest = isGuestKey(player);
  const bbs = bbsOf(player);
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
      const choice = { day: offer?.day ?? daily.tries.publicDay(), isRanked };
      const started = await (isGuest
        ? daily.start(game, { name: nameNow(), player: undefined }, choice, NO_JOURNAL)
        : callerGames.play(game, { name: nameNow(), player }, choice));
      return started.ok ? ok(dealtDaily(started.value, isGuest)) : started;
    }
    return { kind: inPlay?.ok && inPlay.value ? 'in-play' : kind, deal };
  }

  const describe = (who: NamedPlayer): Scorer => ({
    name: who.name,
    isCaller: who.player === player,
    isGuest: isGuestKey(who.player),
  });
  const reader: ScoreReader = {
    tables: (queries) => takeTurn().then(() => scoreService.tables(queries)),
    // These two are asked for only beside a table, and the news only once.
    honours: () => scoreService.honours(),
    history: (query) => scoreService.history(query),
    news: (query) => scoreService.news(query),
  };
  const scores: ScoreHost = {
    ...callerScores(reader, {
      player,
      calendar: 'utc',
      limit: TABLE_LENGTH,
      describe,
      today: () => daily.tries.today(),
    }),
    dailyOption,
    moreTabs: league ? [leagueTab(league, bbs)] : [],
  };
  const ratings = ratingsPage(() => takeTurn().then(() => scoreService.ratings(TABLE_LENGTH)), describe);
  return { nameNow, isGuest, bbs, deal, scores, tabs: menuTabs(scores, ratings) };
}

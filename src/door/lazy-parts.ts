// All that a call needs only after its first screen. It is one module, so that it can be loaded late.
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ok, refuse, type Result } from '../core/result.ts';
import type { GameRecord } from '../core/rules/record.ts';
import { CARD_GAMES } from '../games/card-games.ts';
import { keepHeapSmall } from '../host/small-heap.ts';
import { nodeTimers } from '../host/timers.ts';
import { callerScores } from '../scores/caller-scores.ts';
import { openDailyDeals, type DailyDeals } from '../scores/daily/daily-deals.ts';
import { DATABASE_NAME } from '../scores/database/location.ts';
import { doorPlayer } from '../scores/score.ts';
import { TABLE_LENGTH } from '../terminal/call/high-scores.ts';
import type { ScoreHost } from '../terminal/tables/host.ts';
import { DoorDaily } from './daily/door-daily.ts';
import { doorDealer } from './dealer.ts';
import type { DoorOptions } from './door.ts';
import { appendRecord } from './record-file.ts';
import { ScoreKeeper } from './scores/score-keeper.ts';
import type { StartupFiles } from './startup-files.ts';

type Note = (result: Result<unknown>) => void;

export type LazyParts = {
  readonly deal: ReturnType<typeof doorDealer>;
  readonly scores: Required<Omit<ScoreHost, 'moreTabs'>>;
  /** Settles when every finished game has reached the database, or cannot. */
  readonly settle: () => Promise<void>;
  readonly close: () => void;
};

function dailyDealsOf(keeper: ScoreKeeper, note: Note): DailyDeals {
  return openDailyDeals(
    {
      scoreService: {
        keep: (scores) => Promise.resolve(scores.forEach((score) => keeper.keep(score))),
        dailyDeal: (key) => keeper.ask('dailyDeal', key),
        offerDailyDeal: (key, deal) => keeper.ask('offerDailyDeal', key, deal),
        hasDailyTry: (key, player) => keeper.ask('hasDailyTry', key, player),
        claimDailyTry: (key, player) => keeper.ask('claimDailyTry', key, player),
      },
      log: { error: (_, message) => note(refuse(message)) },
    },
    {
      shuffler: {
        shuffle: async (game) => (await keeper.shuffle(game)) ?? Promise.reject(new Error('No deck came.')),
        close: () => Promise.resolve(),
      },
    },
  );
}

export function openLazyParts({ folder, config, caller }: StartupFiles, options: DoorOptions, note: Note): LazyParts {
  const { game, database, deal, clock, record: recordFile, isAtHome } = options;
  const who = { player: doorPlayer(config.bbs, caller.name), name: caller.name };
  const keeper = new ScoreKeeper({ folder, database, postsBulletins: config.registered && !isAtHome, note });
  const keepRecord = (record: GameRecord): void => {
    if (recordFile !== undefined) note(appendRecord(recordFile, record));
  };
  const dealer = doorDealer({
    timers: nodeTimers,
    game,
    name: caller.name,
    deal,
    clockSeconds: clock,
    onEnd(record, ranked) {
      if (ranked) {
        const { draw, ...result } = ranked;
        const board = CARD_GAMES[game].boardOf(draw);
        keeper.keep({ id: randomUUID(), board, ...who, endedAt: new Date().toISOString(), ...result });
      }
      keepRecord(record);
    },
  });
  const deals = dailyDealsOf(keeper, note);
  const daily = new DoorDaily({ ...who, deals, folder, now: Date.now, note, onEnd: keepRecord });
  const scores = callerScores(
    {
      // A daily game that was just given up is in the table that follows.
      tables: (queries) => daily.settled().then(() => keeper.ask('tables', queries)),
      honours: () => keeper.ask('honours'),
      history: (query) => keeper.ask('history', query),
      async news(query) {
        await daily.endOverdue();
        const hasDatabase = database !== undefined || existsSync(join(folder, DATABASE_NAME));
        return hasDatabase ? keeper.ask('news', query) : ok([]);
      },
    },
    { ...who, calendar: 'local', limit: TABLE_LENGTH, describe: ({ player }) => ({ isCaller: player === who.player }) },
  );
  const tidy = keepHeapSmall();
  return {
    deal(mode) {
      tidy();
      return dealer(mode);
    },
    scores: { ...scores, dailyOption: (asked) => daily.option(asked) },
    settle: () => daily.settled().then(() => keeper.settle()),
    close() {
      daily.close();
      keeper.close();
    },
  };
}

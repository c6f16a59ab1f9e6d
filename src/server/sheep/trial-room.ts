// The daily trial. The server flies it, so no page can report a score, or stop the clock.
import { ok, refuse } from '../../core/result.ts';
import { newRecord } from '../../core/rules/record.ts';
import { millisecondsIn } from '../../core/rules/ticks.ts';
import { sheep } from '../../games/sheep/game.ts';
import { SHEEP_INFO, TRIAL_BOARD } from '../../games/sheep/info.ts';
import { TRIAL_TICKS } from '../../games/sheep/scoring.ts';
import { levelOfDay, trialOfDay } from '../../games/sheep/trial.ts';
import type { OfferNews, StartRequest } from '../../protocol/games/challenge.ts';
import {
  COUNTDOWN_SECONDS,
  parseSheepRequest,
  TRIAL_ROOM,
  type SheepNews,
  type SheepRequest,
} from '../../protocol/games/sheep/messages.ts';
import type { DailyTries, DailyTry } from '../../scores/daily/daily-tries.ts';
import { challengeRoom, type ChallengeGame } from '../daily/challenge-room.ts';
import type { RoomKind } from '../rooms/room-kind.ts';
import { GATHERING_MS, SheepMatch, type Checkpoint, type MatchPlan, type SheepContext } from './match.ts';
import { freshSeed, nextStaggerMs } from './room.ts';

/** The level follows from the day. */
type TrialHeader = { readonly seed: number; readonly engine: number };

/** After an outage, the clock waits this long for its player. */
export const LONGEST_WAIT_MS = 300_000;

function planOf(
  tries: DailyTries,
  context: SheepContext,
  { start, saved }: DailyTry<TrialHeader, Checkpoint>,
): MatchPlan {
  const { day, isRanked, name, header } = start;
  return {
    header: { ...newRecord(sheep, trialOfDay(day, header.seed), [name]), engine: header.engine },
    checkpoints: saved.length > 0 ? saved : undefined,
    greeting: { options: { mode: 'trial', level: levelOfDay(day).name }, daily: { day, isRanked } },
    rankingOf: () => (isRanked ? { board: TRIAL_BOARD, seats: [0] } : { why: 'Practice is not ranked.' }),
    async finish({ world, log }) {
      // Of two equal scores, the one that was reached sooner is the better. The newest bubble came with the last pop.
      const lastPop = Math.max(...world.bubbles.map(({ born }) => born)) || TRIAL_TICKS;
      const result = { score: world.scores[0]!, durationMs: millisecondsIn(lastPop), record: log.record() };
      await tries.keep(start, TRIAL_BOARD, result);
      await context.finish([]);
    },
  };
}

function play(
  tries: DailyTries,
  context: SheepContext,
  begun: DailyTry<TrialHeader, Checkpoint>,
): ChallengeGame<SheepRequest> {
  const { day, isRanked } = begun.start;
  const match = new SheepMatch(context, planOf(tries, context, begun), nextStaggerMs(context.timers));
  /** An outage may last until the seed is public. */
  function endIfSeedIsOut(): void {
    if (isRanked && day <= tries.publicDay()) match.runOut();
  }
  // A first checkpoint marks the game as begun, so that after a crash its clock waits for the page.
  if (begun.saved.length === 0) match.checkpoint();
  endIfSeedIsOut();
  context.timers.after(LONGEST_WAIT_MS, () => match.runOut());
  return {
    get isOnTheClock() {
      return match.game.winners === undefined;
    },
    get game() {
      return match.game;
    },
    greet(guest) {
      endIfSeedIsOut();
      match.greet(guest);
    },
    hear: (guest, request) => match.hear(guest, request),
    seatChanged: () => match.seatChanged(0),
    checkpoint: () => match.checkpoint(),
    stop: () => match.stop(),
  };
}

export const trialRoom = (tries: DailyTries): RoomKind<object, SheepRequest | StartRequest, SheepNews | OfferNews> =>
  challengeRoom<object, TrialHeader, Checkpoint, SheepRequest, SheepNews>(tries, {
    id: TRIAL_ROOM,
    // It has a quarter of a full room's pages, and no bot.
    weight: 3,
    parseOptions: () => ok({}),
    describe: () => 'The daily trial of Sheep',
    parseRequest: parseSheepRequest,
    challengeOf: () => ({
      game: SHEEP_INFO.id,
      limitMs: LONGEST_WAIT_MS + GATHERING_MS + COUNTDOWN_SECONDS * 1000 + millisecondsIn(TRIAL_TICKS),
      makeSecret: () => Promise.resolve(String(freshSeed())),
      headerOf: (secret) =>
        /^\d{1,10}$/.test(secret)
          ? ok({ seed: Number(secret), engine: sheep.engines.length })
          : refuse('It is not a seed.'),
      play: (context, begun) => play(tries, context, begun),
    }),
  });

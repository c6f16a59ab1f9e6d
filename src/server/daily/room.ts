import { parseWith } from '../../core/parse.ts';
import { refuse, type Result } from '../../core/result.ts';
import type { GameRecord } from '../../core/rules/record.ts';
import { CARD_GAMES } from '../../games/card-games.ts';
import { DAILY_RULES } from '../../games/daily-rules.ts';
import { checkMove } from '../../games/patience/legal.ts';
import type { PatienceMove } from '../../games/patience/moves.ts';
import {
  DAILY_KIND,
  dailyOptionsSchema,
  playRequestSchema,
  type DailyNews,
  type DailyOptions,
  type DailyRequest,
  type GameNews,
  type PlayRequest,
} from '../../protocol/games/daily.ts';
import type { DailyDeals, DailyEntry, DailyGame } from '../../scores/daily/daily-deals.ts';
import type { DailyProgress } from '../../games/daily-session.ts';
import type { MatchContext, RoomKind } from '../rooms/room-kind.ts';
import { challengeRoom, type ChallengeGame } from './challenge-room.ts';

/** The page has the rules, and words the reason itself. This names no card, so it can give none away. */
const ILLEGAL = refuse('The rules do not allow that move on this table.');

function newsOf(game: DailyGame, limitMs: number): GameNews {
  const { day, isRanked, session } = game;
  const { view, moveCount, played = null, outcome } = session.snapshot();
  const { ending } = session;
  const end = outcome && ending ? { ...ending, outcome, past: session.past() } : null;
  const elapsedMs = session.clock.elapsed();
  return { type: 'game', day, isRanked, view, moveCount, played, elapsedMs, limitMs, end };
}

function play({ session }: DailyGame, number: number, move: PatienceMove): Result<void> | Promise<Result<void>> {
  const { view, moveCount, outcome } = session.snapshot();
  if (outcome) return refuse('The game is over.');
  if (number !== moveCount + 1) return refuse(`That was move ${number}, and the next one is move ${moveCount + 1}.`);
  // The session checks the number again, since a second tab may send the same move while this one is being stored.
  return checkMove(view, move).ok ? session.send(move, number) : ILLEGAL;
}

type Context = Pick<MatchContext<GameNews>, 'tell' | 'tellAll' | 'finish'>;

function inRoom(context: Context, game: DailyGame, news: () => GameNews): ChallengeGame<PlayRequest> {
  const { session } = game;
  session.subscribe(({ outcome }) => {
    context.tellAll(news());
    // The session has made the score safe already.
    if (outcome) void context.finish([]);
  });
  return {
    get isOnTheClock() {
      return !session.snapshot().outcome;
    },
    get game() {
      return { record: session.record(), seats: [0], winners: session.snapshot().outcome?.winners };
    },
    settled: () => session.settled(),
    greet(guest) {
      session.wake();
      context.tell(guest, news());
    },
    hear: (_, request) => (request.type === 'move' ? play(game, request.number, request.move) : session.giveUp()),
    checkpoint: () => session.noteClock(),
    stop: () => session.close(),
  };
}

export const dailyRoom = (deals: DailyDeals): RoomKind<DailyOptions, DailyRequest, DailyNews, DailyEntry> =>
  challengeRoom<DailyOptions, GameRecord, DailyProgress, PlayRequest, GameNews>(deals.tries, {
    id: DAILY_KIND,
    weight: 1,
    parseOptions: (raw) => parseWith(dailyOptionsSchema, raw),
    describe: ({ game }) => `The daily deal of ${CARD_GAMES[game].title}`,
    parseRequest: (raw) => parseWith(playRequestSchema, raw),
    challengeOf({ game: id }) {
      const limitMs = DAILY_RULES[id].longestMs;
      return {
        ...deals.challengeOf(id),
        limitMs,
        play(context, begun) {
          const game = deals.open(id, begun, context);
          return inRoom(context, game, () => newsOf(game, limitMs));
        },
      };
    },
  });

// How a game among friends begins, and when it is ranked.
import { newRecord } from '../../core/rules/record.ts';
import { millisecondsIn } from '../../core/rules/ticks.ts';
import { sheep } from '../../games/sheep/game.ts';
import { sheepBoard } from '../../games/sheep/info.ts';
import type { End, SheepNews } from '../../protocol/games/sheep/messages.ts';
import {
  EASY_BOTS,
  levelTextOf,
  SHARED_SCREEN,
  whyUnranked,
  type SheepOptions,
} from '../../protocol/games/sheep/options.ts';
import type { MatchContext, MatchScore } from '../rooms/room-kind.ts';
import type { LiveGame } from './live-game.ts';
import type { Checkpoint, MatchPlan } from './match.ts';

/** The first is the record with no moves. */
export type SheepEntry = MatchPlan['header'] | Checkpoint;

type Context = MatchContext<SheepNews, SheepEntry>;

function rankingOf({ seats, series, botLevel }: Context, options: SheepOptions, game: LiveGame): End['ranking'] {
  const why = whyUnranked(options);
  if (why) return { why };
  if (game.world.shepherd === null) return { why: 'Only games that end with a sheep are ranked.' };
  const hasEasyBot = botLevel !== 'hard' && series.players.some(({ state }) => state === 'bot');
  if (hasEasyBot) return { why: EASY_BOTS };
  const people = seats.flatMap(({ player }, seat) => (player && !game.isBot(seat) ? [seat] : []));
  if (people.length === 0) return { why: 'Bots are not ranked.' };
  // A page's other seats could lie idle, or help it.
  const alone = people.filter((seat) => series.players.every(({ firstSeat }) => firstSeat !== seat));
  if (alone.length === 0) return { why: SHARED_SCREEN };
  return { board: sheepBoard(options.level), seats: alone };
}

function scoresOf(context: Context, { world, log }: LiveGame, ranking: End['ranking']): MatchScore[] {
  if ('why' in ranking) return [];
  const [durationMs, played] = [millisecondsIn(world.tick), log.record()];
  return ranking.seats.map((seat) => {
    const now = context.seats[seat]!;
    // They may have left while the end was being stored.
    const { player, name } = now.player ? now : context.series.players[seat]!;
    // A replay follows the seat whose score it is.
    const record = { ...played, seat };
    return { board: ranking.board, player: player!, name, score: world.scores[seat]!, durationMs, record };
  });
}

function noteHeader(context: Context, options: SheepOptions, seed: number): MatchPlan['header'] {
  const { sheepTime, sheepNumber } = options;
  const names = context.seats.map(({ name }) => name);
  const header = newRecord(
    sheep,
    { seed, players: names.length, level: levelTextOf(options), sheepTime, sheepNumber },
    names,
  );
  void context.note(header);
  return header;
}

/** `seed` is for a new game. */
export function friendsPlan(context: Context, options: SheepOptions, seed: number): MatchPlan {
  const [header, ...checkpoints] = context.saved as [MatchPlan['header']?, ...Checkpoint[]];
  return {
    header: header ?? noteHeader(context, options, seed),
    checkpoints: header && checkpoints,
    greeting: { options },
    rankingOf: (game) => rankingOf(context, options, game),
    finish: (game, ranking) => context.finish(scoresOf(context, game, ranking)),
  };
}

// What the player has left unfinished in this browser, read from the saves without the games' code.
import * as z from 'zod/mini';
import type { VersionedStorage } from '../../../core/storage/storage.ts';
import { counted } from '../../../core/text/text.ts';
import { CUP_ROUNDS } from '../../../games/sheep/info.ts';
import { RIVAL_NAMES } from '../../eight-ball/ladder/names.ts';

/** `title` is the game's own, if absent. */
export type Unfinished = {
  readonly game: string;
  readonly href: string;
  readonly title?: string;
  readonly detail: string;
};

type Saves = Pick<VersionedStorage, 'glance'>;

const record = z.object({
  setup: z.object({ deal: z.optional(z.number()), mode: z.optional(z.string()) }),
  moves: z.array(z.unknown()),
});
const game = z.object({ record, winners: z.optional(z.unknown()) });
const tally = z.array(z.number());
type SavedGame = z.infer<typeof game>;
type SavedSeries<Format = unknown> = {
  readonly tally: number[];
  readonly current?: SavedGame;
  readonly format: Format;
};

const seriesOf = <Format>(format: z.ZodMiniType<Format>): z.ZodMiniType<SavedSeries<Format>> =>
  z.object({ tally, current: z.optional(game), format });

/** The first release kept a game under `GAME.game`, with no word of whether it was over. It is the later of the two. */
const formerGame = (saves: Saves, id: string): SavedGame | undefined => saves.glance(`${id}.game`, game);

const statistics = z.object({
  results: z.record(
    z.string(),
    z.array(z.object({ deal: z.number(), best: z.optional(z.object({ moves: z.number() })) })),
  ),
});

function hasEnded(saves: Saves, id: string, { record: { setup, moves } }: SavedGame): boolean {
  const results = Object.values(saves.glance(`${id}.results`, statistics)?.results ?? {}).flat();
  return (
    moves.at(-1) === 'timeout' ||
    results.some(({ deal, best }) => deal === setup.deal && best && best.moves <= moves.length)
  );
}

function cardGame(saves: Saves, id: string): Unfinished | undefined {
  const former = formerGame(saves, id);
  const saved = former ?? saves.glance(`${id}.series`, seriesOf(z.unknown()))?.current;
  if (!saved || saved.winners || (former && hasEnded(saves, id, former))) return undefined;
  const { setup, moves } = saved.record;
  // The table may turn up the first card by itself.
  if (moves.every((move) => move === 'flip')) return undefined;
  const deal = setup.deal === undefined ? '' : `Deal ${setup.deal}, `;
  return { game: id, href: `#/${id}`, detail: deal + counted(moves.length, 'move') };
}

function ghostGame(saves: Saves, id: string): Unfinished | undefined {
  const saved = saves.glance(`${id}.ghost.series`, seriesOf(z.object({ packed: z.string(), isGivenUp: z.boolean() })));
  if (!saved?.current || saved.current.winners || saved.format.isGivenUp) return undefined;
  if (saved.current.record.moves.every((move) => move === 'flip')) return undefined;
  return { game: id, href: `#/${id}?beat=${saved.format.packed}`, detail: 'A friend’s game to beat' };
}

/** Pool keeps several, the latest last. One that is over has no link. */
function poolGhostGame(saves: Saves): Unfinished | undefined {
  const trySchema = z.object({ packed: z.optional(z.string()), record: z.object({ moves: z.array(z.unknown()) }) });
  const tries = Object.values(saves.glance('8ball.tries', z.record(z.string(), trySchema)) ?? {});
  const latest = tries.findLast(({ packed, record }) => packed && record.moves.length > 0);
  return latest && { game: '8ball', href: `#/8ball?beat=${latest.packed}`, detail: 'A friend’s game to beat' };
}

const isUnderWay = ({ tally, current }: Omit<SavedSeries, 'format'>): boolean =>
  tally.some(Boolean) || Boolean(current?.record.moves.length);

function poolMatch(saves: Saves): Unfinished | undefined {
  const current = formerGame(saves, '8ball');
  const saved =
    current && current.record.setup.mode !== 'practice'
      ? { current, tally: saves.glance('8ball.match', z.object({ tally }))?.tally ?? [] }
      : saves.glance('8ball.series', seriesOf(z.unknown()));
  if (!saved || !isUnderWay(saved) || saved.current?.winners) return undefined;
  const detail = saved.tally.some(Boolean) ? `Your match, at ${saved.tally.join(' – ')}` : 'Your first frame';
  return { game: '8ball', href: '#/8ball?match', detail };
}

const ladderMatch = z.object({
  tally,
  current: z.optional(game),
  format: z.object({ race: z.object({ id: z.string(), raceTo: z.number() }) }),
  players: z.array(z.object({ level: z.nullable(z.string()) })),
});
const ladderResults = z.record(
  z.string(),
  z.object({ rung: z.string(), raceTo: z.number(), won: z.number(), lost: z.number() }),
);

/** As `#/8ball?ladder` chooses: the match that waits, or else the rival above the highest who is beaten. */
function ladder(saves: Saves): Unfinished | undefined {
  const [saved, results = {}] = [
    saves.glance('8ball.ladder', ladderMatch),
    saves.glance('8ball.ladder-results', ladderResults),
  ];
  const rivals = Object.entries(RIVAL_NAMES);
  const entry = (detail: string): Unfinished => ({
    game: '8ball',
    href: '#/8ball?ladder',
    title: 'The ladder',
    detail,
  });
  if (saved && isUnderWay(saved)) {
    const { id, raceTo } = saved.format.race;
    const { won = 0, lost = 0 } = results[id] ?? {};
    const rival = rivals.find(([rung]) => rung === saved.players[1]?.level);
    if (rival && Math.max(won, lost, ...saved.tally) < raceTo)
      return entry(`${rival[1]}, at ${saved.tally.join(' – ')}`);
  }
  const played = Object.values(results);
  const beaten = rivals.findLastIndex(([rung]) => played.some((each) => each.rung === rung && each.won >= each.raceTo));
  const next = rivals[beaten + 1];
  return played.length > 0 && next ? entry(`Next: ${next[1]}`) : undefined;
}

/** The record of a game of Sheep ends with the tick that it has reached. */
const hasRun = ({ record }: SavedGame): boolean =>
  Boolean(z.object({ tick: z.number() }).safeParse(record.moves.at(-1)).data?.tick);

function sheepGame(saves: Saves): Unfinished | undefined {
  const level = z.object({ levelName: z.string() });
  const current = formerGame(saves, 'sheep');
  const saved = current
    ? { current, format: saves.glance('sheep.table', level) }
    : saves.glance('sheep.series', seriesOf(level));
  if (!saved?.current || saved.current.winners || !hasRun(saved.current)) return undefined;
  const name = saved.format?.levelName;
  return { game: 'sheep', href: '#/sheep', detail: name ? `Paused on ${name}` : 'Paused' };
}

function sheepCup(saves: Saves): Unfinished | undefined {
  const saved = saves.glance('sheep.cup.series', seriesOf(z.object({ rounds: z.array(z.unknown()) })));
  if (!saved?.current) return undefined;
  const round = saved.format.rounds.length + (saved.current.winners ? 2 : 1);
  if (round > CUP_ROUNDS || (round === 1 && !hasRun(saved.current))) return undefined;
  return { game: 'sheep', href: '#/sheep?cup', title: 'Sheep cup', detail: `Round ${round} of ${CUP_ROUNDS}` };
}

export const savedGames = (saves: Saves): Unfinished[] =>
  [
    cardGame(saves, 'peanuts'),
    cardGame(saves, '13out'),
    ghostGame(saves, 'peanuts'),
    ghostGame(saves, '13out'),
    poolMatch(saves),
    ladder(saves),
    poolGhostGame(saves),
    sheepGame(saves),
    sheepCup(saves),
  ].filter((each) => each !== undefined);

// Several games of Peanuts on one deal. Whoever clears the draw pile first wins.
import * as z from 'zod/mini';
import { parseWith, wholeNumber } from '../../../core/parse.ts';
import { ok, refuse, type Result } from '../../../core/result.ts';
import type { Report, TurnGame } from '../../../core/rules/game.ts';
import type { Outcome } from '../../../core/rules/rules.ts';
import { counted, listOf } from '../../../core/text/text.ts';
import { parseDeal, type Deal } from '../../patience/deal.ts';
import { scoreOf, statusOf, type Layout } from '../../patience/layout.ts';
import { parseMove as parsePatienceMove, type PatienceMove } from '../../patience/moves.ts';
import { peanuts } from '../game.ts';
import { RACE_INFO } from './info.ts';
import { leadOf, type Progress, type RacerStatus, type RaceStanding } from './standings.ts';

export const MOST_RACERS = 8;
export const USUAL_RACE_SECONDS = 240;

/** `seconds` is for whoever keeps the clock. The rules hear of time only by `timeout`. */
export type RaceSetup = Deal & { readonly players: number; readonly seconds: number };

/** `restart` lays the same deal out again, so that a dead end costs only time. */
export type RacerMove = Exclude<PatienceMove, 'timeout'> | 'restart' | 'give-up';
export type RaceMove = { readonly player: number; readonly move: RacerMove } | 'timeout';

export type Racer = {
  readonly layout: Layout;
  readonly status: RacerStatus;
  readonly best: Progress;
  readonly restarts: number;
};

export type Race = {
  readonly opening: Layout;
  readonly racers: readonly Racer[];
  /** The players who have cleared the draw pile, in that order. */
  readonly cleared: readonly number[];
};

/** Engine 1 of the race plays engine 1 of Peanuts, whatever comes after it. */
const PEANUTS = peanuts.engines[0]!;

const progressOf = (layout: Layout): Progress => ({ left: layout.reserve.length, points: scoreOf(layout) });

function start(setup: RaceSetup): Race {
  const opening = PEANUTS.start(setup);
  const racer: Racer = { layout: opening, status: 'racing', best: progressOf(opening), restarts: 0 };
  return { opening, racers: Array<Racer>(setup.players).fill(racer), cleared: [] };
}

function afterMove(racer: Racer, move: RacerMove, opening: Layout): Result<Racer> {
  if (move === 'give-up') return ok({ ...racer, status: 'given-up' });
  if (move === 'restart') return ok({ ...racer, layout: opening, restarts: racer.restarts + 1 });
  const played = PEANUTS.play(racer.layout, move);
  if (!played.ok) return played;
  const [layout, progress] = [played.value, progressOf(played.value)];
  const status = statusOf(layout) === 'finished' ? 'cleared' : 'racing';
  return ok({ ...racer, layout, status, best: leadOf(progress, racer.best) > 0 ? progress : racer.best });
}

const isOver = ({ racers }: Race): boolean => racers.every(({ status }) => status !== 'racing');

function play(race: Race, step: RaceMove): Result<Race> {
  if (isOver(race)) return refuse('The race is over.');
  if (step === 'timeout') {
    const stop = (racer: Racer): Racer => (racer.status === 'racing' ? { ...racer, status: 'timeout' } : racer);
    return ok({ ...race, racers: race.racers.map(stop) });
  }
  const { player, move } = step;
  const racer = race.racers[player];
  if (!racer) return refuse(`There is no player ${player}: this race has ${race.racers.length}, counted from 0.`);
  if (racer.status !== 'racing')
    return refuse(`Player ${player} has ${racer.status === 'cleared' ? 'cleared the draw pile' : 'given up'} already.`);
  const next = afterMove(racer, move, race.opening);
  if (!next.ok) return next;
  const cleared = next.value.status === 'cleared' ? [...race.cleared, player] : race.cleared;
  return ok({ ...race, racers: race.racers.with(player, next.value), cleared });
}

export function standingsOf({ racers, cleared }: Race): RaceStanding[] {
  return racers.map(({ layout, status, best, restarts }, player) => {
    const ahead =
      status === 'cleared' ? cleared.indexOf(player) : racers.filter((other) => leadOf(other.best, best) > 0).length;
    return { ...progressOf(layout), status, place: ahead + 1, best, restarts };
  });
}

/** A player's score is the count of those whom they have beaten. */
function outcome(race: Race): Outcome | undefined {
  if (!isOver(race)) return undefined;
  const places = standingsOf(race).map(({ place }) => place);
  return {
    scores: places.map((place) => places.filter((other) => other > place).length),
    winners: [...places.keys()].filter((player) => places[player] === 1),
  };
}

function report(
  race: Race,
): Report & { readonly winners: readonly number[]; readonly players: readonly RaceStanding[] } {
  const winners = outcome(race)?.winners;
  return { status: winners ? 'finished' : 'playing', winners: winners ?? [], players: standingsOf(race) };
}

function describe(race: Race): string {
  const winners = outcome(race)?.winners;
  if (!winners) return `In play, with ${race.cleared.length} of ${race.racers.length} draw piles cleared.`;
  const { left } = race.racers[winners[0]!]!.best;
  const who = `${winners.length > 1 ? 'players' : 'player'} ${listOf(winners.map(String), 'and')}`;
  return `Won by ${who}, ${left === 0 ? 'who cleared the draw pile first' : `with ${counted(left, 'card')} left`}.`;
}

const setupFields = z.object({
  players: wholeNumber('players', 2, MOST_RACERS),
  seconds: z._default(wholeNumber('seconds', 60, 600), USUAL_RACE_SECONDS),
});

function parseSetup(raw: unknown): Result<RaceSetup> {
  const deal = parseDeal(raw);
  if (!deal.ok) return deal;
  const fields = parseWith(setupFields, raw);
  return fields.ok ? ok({ ...deal.value, ...fields.value }) : fields;
}

const MOVE_FAULT = 'A move of a race looks like {"player":0,"move":"9H>3"}, or is "timeout".';

const moveFields = z.object(
  { player: wholeNumber('player', 0, MOST_RACERS - 1), move: z.string(MOVE_FAULT) },
  MOVE_FAULT,
);

function parseMove(raw: unknown): Result<RaceMove> {
  if (raw === 'timeout') return ok(raw);
  const fields = parseWith(moveFields, raw);
  if (!fields.ok) return fields;
  const { player, move } = fields.value;
  if (move === 'restart' || move === 'give-up') return ok({ player, move });
  const parsed = parsePatienceMove(move);
  if (!parsed.ok) return parsed;
  return parsed.value === 'timeout'
    ? refuse('Time runs out for all players at once, so "timeout" is a move by itself.')
    : ok({ player, move: parsed.value });
}

export const peanutsRace: TurnGame<RaceSetup, Race, RaceMove, readonly RaceStanding[]> = {
  ...RACE_INFO,
  parseSetup,
  parseMove,
  engines: [{ start, play, outcome, view: standingsOf }],
  report,
  describe,
};

// Pool's ratings. They are never stored: the same frames in the same order always give the same ones.
import { Glicko2, type Glicko2Player } from 'glicko2';
import type { RankedScore } from '../score.ts';

/** `player` won it. */
export type RatedFrame = Required<Pick<RankedScore, 'id' | 'endedAt' | 'player' | 'name' | 'loser'>>;

export type Rating = {
  readonly player: string;
  readonly name: string;
  readonly rating: number;
  /** The player's true strength is very likely within twice this of the rating. */
  readonly deviation: number;
  readonly isProvisional: boolean;
  readonly wins: number;
  readonly losses: number;
  /** When their last frame ended. */
  readonly endedAt: string;
};

type Strength = { readonly rating: number; readonly deviation: number; readonly volatility: number };

/** The share of a frame's weight that earlier frames had used up, at a time. */
type Spent = { readonly share: number; readonly at: number };

type Standing = Strength &
  Pick<Rating, 'name' | 'wins' | 'losses'> & {
    /** Short, for the keys of pairs. */
    readonly number: number;
    readonly playedAt: number;
    /** The first few different ones, and the first few that were no newcomers. */
    readonly opponents: readonly number[];
    readonly provenOpponents: readonly number[];
    readonly onNewcomers: Spent;
  };

const DAY_MS = 86_400_000;

/** The points in one unit of Glicko-2's own scale. */
const SCALE = 173.7178;

/** A frame weighs this much of the last against the same opponent, so any run of them weighs four frames at most. */
const REPEAT_WEIGHT = 0.75;
/** Half of the weight is back after this long, so that old rivals' frames count again. */
const RECOVERY_MS = 30 * DAY_MS;
const NOTHING_SPENT: Spent = { share: 0, at: 0 };

/** A token costs nothing. So all who have met fewer other players than this count as one opponent. */
const NEWCOMER_BELOW = 2;

/** A rating is provisional until it rests on so many opponents who were no newcomers, and is this sure. */
const LEAST_PROVEN_OPPONENTS = 3;
const LARGEST_SETTLED_DEVIATION = 150;

/** With Glicko-2's usual start. */
const UNRATED: Standing = {
  rating: 1500,
  deviation: 350,
  volatility: 0.06,
  number: 0,
  name: '',
  playedAt: 0,
  wins: 0,
  losses: 0,
  opponents: [],
  provenOpponents: [],
  onNewcomers: NOTHING_SPENT,
};

const MOST_PLAYERS = 2 ** 26;

const weightLeft = ({ share, at }: Spent, now: number): number => 1 - share * 0.5 ** ((now - at) / RECOVERY_MS);
const spend = (spent: Spent, at: number): Spent => ({ share: 1 - weightLeft(spent, at) * REPEAT_WEIGHT, at });

const withOpponent = (known: readonly number[], opponent: number): readonly number[] =>
  known.length >= LEAST_PROVEN_OPPONENTS || known.includes(opponent) ? known : [...known, opponent];

/** Each day without a frame is an empty rating period. */
function deviationAt({ deviation, volatility, playedAt }: Standing, now: number): number {
  const days = Math.max(0, now - playedAt) / DAY_MS;
  return Math.min(UNRATED.deviation, Math.sqrt(deviation ** 2 + days * (volatility * SCALE) ** 2));
}

/** One player's part in a frame. */
type Side = {
  readonly name: string;
  readonly hasWon: boolean;
  readonly before: Strength;
  readonly afterFullFrame: Glicko2Player;
};

function sideOf(glicko: Glicko2, standing: Standing, name: string, hasWon: boolean, now: number): Side {
  const before = { rating: standing.rating, deviation: deviationAt(standing, now), volatility: standing.volatility };
  return {
    name,
    hasWon,
    before,
    afterFullFrame: glicko.makePlayer(before.rating, before.deviation, before.volatility),
  };
}

/**
 * The weight ignores who won. One that fell with wins alone would drag the better of two friends below the other.
 * Every field is written out, since a spread makes a year of frames several times slower to rate.
 */
function afterFrame(own: Standing, opponent: Standing, side: Side, pairWeight: number, now: number): Standing {
  const { name, before, afterFullFrame: full, hasWon } = side;
  const isNewcomer = opponent.opponents.filter((each) => each !== own.number).length < NEWCOMER_BELOW;
  const weight = Math.min(pairWeight, isNewcomer ? weightLeft(own.onNewcomers, now) : 1);
  const moved = (from: number, to: number): number => from + weight * (to - from);
  return {
    rating: moved(before.rating, full.getRating()),
    deviation: moved(before.deviation, full.getRd()),
    volatility: moved(before.volatility, full.getVol()),
    number: own.number,
    name,
    playedAt: now,
    wins: own.wins + Number(hasWon),
    losses: own.losses + Number(!hasWon),
    opponents: withOpponent(own.opponents, opponent.number),
    provenOpponents: isNewcomer ? own.provenOpponents : withOpponent(own.provenOpponents, opponent.number),
    onNewcomers: isNewcomer ? spend(own.onNewcomers, now) : own.onNewcomers,
  };
}

export class Ratings {
  readonly #base: Ratings | undefined;
  readonly #players: Map<string, Standing>;
  readonly #pairs = new Map<number, Spent>();

  /** Goes on from `base`, and leaves it unchanged. */
  constructor(base?: Ratings) {
    this.#base = base;
    this.#players = new Map(base && base.#players);
  }

  /** Frames must come in the order of their ends. */
  add({ player, name, loser: beaten, endedAt }: RatedFrame): void {
    if (player === beaten.player) return;
    const now = Date.parse(endedAt);
    const [winner, loser] = [this.#standingOf(player), this.#standingOf(beaten.player)];
    const pair = Math.min(winner.number, loser.number) * MOST_PLAYERS + Math.max(winner.number, loser.number);
    const spent = this.#spentBy(pair);
    const weight = weightLeft(spent, now);
    // Each frame is a rating period of its own.
    const glicko = new Glicko2();
    const [won, lost] = [sideOf(glicko, winner, name, true, now), sideOf(glicko, loser, beaten.name, false, now)];
    glicko.updateRatings([[won.afterFullFrame, lost.afterFullFrame, 1]]);
    this.#pairs.set(pair, spend(spent, now));
    this.#players.set(player, afterFrame(winner, loser, won, weight, now));
    this.#players.set(beaten.player, afterFrame(loser, winner, lost, weight, now));
  }

  /** The best `limit` of the settled ratings, and then as many provisional ones. Who came first wins a tie. */
  leaders(limit: number, now: number): Rating[] {
    const rows = Array.from(this.#players, ([player, standing]) => {
      const deviation = deviationAt(standing, now);
      const isProven = standing.provenOpponents.length >= LEAST_PROVEN_OPPONENTS;
      return { player, standing, deviation, isProvisional: !isProven || deviation > LARGEST_SETTLED_DEVIATION };
    }).sort((a, b) => b.standing.rating - a.standing.rating);
    const best = [false, true].flatMap((kind) => rows.filter((row) => row.isProvisional === kind).slice(0, limit));
    return best.map(({ player, standing: { name, rating, wins, losses, playedAt }, deviation, isProvisional }) => {
      const figures = { rating: Math.round(rating), deviation: Math.round(deviation), isProvisional, wins, losses };
      return { player, name, ...figures, endedAt: new Date(playedAt).toISOString() };
    });
  }

  #spentBy(pair: number): Spent {
    return this.#pairs.get(pair) ?? (this.#base ? this.#base.#spentBy(pair) : NOTHING_SPENT);
  }

  #standingOf(player: string): Standing {
    const known = this.#players.get(player);
    if (known) return known;
    const standing = { ...UNRATED, number: this.#players.size };
    this.#players.set(player, standing);
    return standing;
  }
}

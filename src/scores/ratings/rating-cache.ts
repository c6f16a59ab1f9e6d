// Keeps the ratings up to an hour ago, so that a table costs only the frames since then.
import { inBatches, type ScoreDatabase } from '../database/database.ts';
import { byAge } from '../tables/ranking.ts';
import type { RankedScore } from '../score.ts';
import { Ratings, type RatedFrame } from './ratings.ts';

/** A frame that reaches the database later than this after its end has all frames rated afresh. */
const SETTLING_MS = 3_600_000;

type Source = Pick<ScoreDatabase, 'ratedFramesAfter' | 'ratedHistory'>;
type Settled = { readonly ratings: Ratings; readonly removals: number; frames: number; last?: RatedFrame };

const NO_DATABASE: Source = {
  ratedFramesAfter: () => Promise.resolve([]),
  ratedHistory: () => Promise.resolve({ frames: 0, removals: 0 }),
};

const isRated = (game: RankedScore): game is RankedScore & RatedFrame => game.loser !== undefined;

export class RatingCache {
  #settled: Settled | undefined;
  #reads: Promise<unknown> = Promise.resolve();

  /** With the frames among `waiting`, which the database may or may not have by now. */
  read(database: Source | undefined, waiting: readonly RankedScore[], now: number): Promise<Ratings> {
    const read = this.#reads.then(() => this.#rate(database ?? NO_DATABASE, waiting.filter(isRated), now));
    this.#reads = read.catch(() => {});
    return read;
  }

  async #rate(source: Source, waiting: readonly RatedFrame[], now: number): Promise<Ratings> {
    const hourAgo = new Date(now - SETTLING_MS).toISOString();
    const until = waiting.reduce((first, { endedAt }) => (endedAt < first ? endedAt : first), hourAgo);
    const settled = await this.#stillSettled(source, until);
    const recent = new Map(waiting.map((frame) => [frame.id, frame]));
    const start = settled.last;
    for await (const frames of inBatches<RatedFrame>((last) => source.ratedFramesAfter(last ?? start))) {
      for (const frame of frames) {
        if (frame.endedAt >= until) recent.set(frame.id, frame);
        else {
          settled.ratings.add(frame);
          settled.frames++;
          settled.last = frame;
        }
      }
    }
    const ratings = new Ratings(settled.ratings);
    for (const frame of [...recent.values()].sort(byAge)) ratings.add(frame);
    return ratings;
  }

  /** Any process may have added an old frame or removed one. */
  async #stillSettled(source: Source, until: string): Promise<Settled> {
    const known = this.#settled;
    const { frames, removals } = await source.ratedHistory(known?.last);
    if (known?.frames === frames && known.removals === removals && (known.last?.endedAt ?? '') < until) return known;
    return (this.#settled = { ratings: new Ratings(), frames: 0, removals });
  }
}

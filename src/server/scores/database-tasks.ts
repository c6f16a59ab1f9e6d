// What the database's thread does for the score service.
import { DONE, ok, type Result } from '../../core/result.ts';
import { nodeTimers } from '../../host/timers.ts';
import { PublicScoreStore } from '../../scores/public-store.ts';
import type { Rating } from '../../scores/ratings/ratings.ts';
import type { RankedScore } from '../../scores/score.ts';
import { placeAmong, type Placed } from '../../scores/tables/places.ts';
import type { TableQuery } from '../../scores/tables/ranking.ts';
import { BriefCache, forItsCost } from './brief-cache.ts';

export type Task = Exclude<keyof DatabaseTasks, 'outbox' | 'hasDatabase' | 'answer'>;
export type DatabaseQuestion = { readonly task: Task; readonly given: readonly unknown[] };

export class DatabaseTasks extends PublicScoreStore {
  // These hold every player, so they stay on this thread.
  readonly #merits = new BriefCache<number[]>(nodeTimers, forItsCost);
  readonly #rated = new BriefCache<Rating[]>(nodeTimers, forItsCost);

  /** Refuses a database that cannot be used. Gives a warning in place of that if `mayLackFile`, and there is no file. */
  async start(mayLackFile: boolean): Promise<Result<string | undefined>> {
    const prepared = await this.prepare();
    if (prepared.ok) return ok(undefined);
    return mayLackFile && !this.hasDatabase ? ok(prepared.why) : prepared;
  }

  async emptyOutbox(): Promise<Result<void>> {
    const delivered = await this.deliver();
    return delivered.ok ? ok(this.outbox.forget(delivered.value)) : delivered;
  }

  /** In the table that `queries` make together. Undefined for a player who is not in it. */
  async place(player: string, queries: readonly TableQuery[]): Promise<Result<Placed<RankedScore> | undefined>> {
    const best = await this.bestOf(player, queries);
    if (!best.ok || !best.value) return best.ok ? ok(undefined) : best;
    const merits = await this.#merits.get('', JSON.stringify(queries), () => this.merits(queries));
    return merits.ok ? ok(placeAmong(merits.value, best.value)) : merits;
  }

  async ratingPlace(player: string): Promise<Result<Placed<Rating> | undefined>> {
    const known = await this.asShown([{ player, name: '' }]);
    if (!known.ok) return known;
    const all = await this.#rated.get('', '', () => this.ratedPlayers(Infinity));
    if (!all.ok) return all;
    const index = all.value.findIndex((row) => row.player === known.value[0]?.player);
    const rows = await this.asShown(index < 0 ? [] : [all.value[index]!]);
    return rows.ok ? ok(rows.value[0] && { place: index + 1, players: all.value.length, row: rows.value[0] }) : rows;
  }

  async answer({ task, given }: DatabaseQuestion): Promise<Result<unknown>> {
    return (await (this[task] as (...given: readonly unknown[]) => Promise<Result<unknown> | void>)(...given)) ?? DONE;
  }
}

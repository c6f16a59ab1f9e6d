// The daily deal in a door, by the same rules as on a server. Its clock runs on between calls.
import { join } from 'node:path';
import { ok, refuse, type Result } from '../../core/result.ts';
import type { GameRecord } from '../../core/rules/record.ts';
import type { TerminalGame } from '../../games/card-games.ts';
import { namesIn } from '../../host/files.ts';
import { errorMessage } from '../../host/system-error.ts';
import type { DailyDeals, DailyGame } from '../../scores/daily/daily-deals.ts';
import { DAILY_RULES } from '../../games/daily-rules.ts';
import type { DealtGame } from '../../terminal/patience/play.ts';
import { dealtDaily, KIND_OF_TRY } from '../../terminal/tables/daily-game.ts';
import type { DailyOption } from '../../terminal/tables/host.ts';
import { fileNameFor } from '../choices.ts';
import { dailyJournal, readDailyFile, removeDailyFile, type SavedDaily } from './daily-file.ts';

type DoorDailySetup = {
  readonly deals: DailyDeals;
  readonly folder: string;
  readonly name: string;
  readonly player: string;
  /** In milliseconds since 1970. */
  readonly now: () => number;
  readonly note: (fault: Result<unknown>) => void;
  readonly onEnd: (record: GameRecord) => void;
};

export class DoorDaily {
  readonly #setup: DoorDailySetup;
  readonly #folder: string;
  /** By the path of their files. */
  readonly #games = new Map<string, DailyGame>();

  constructor(setup: DoorDailySetup) {
    this.#setup = setup;
    this.#folder = join(setup.folder, 'daily');
  }

  async option(game: TerminalGame): Promise<DailyOption> {
    const { deals, name, player } = this.#setup;
    const path = join(this.#folder, `${fileNameFor(name)}.${game}.json`);
    const inPlay = await this.#find(path);
    if (inPlay) return { kind: 'in-play', deal: () => Promise.resolve(ok(dealtDaily(inPlay))) };
    const { day, rankedTry } = await deals.offer(game, player);
    const deal = async (): Promise<Result<DealtGame>> => {
      const journal = dailyJournal(path, { game, entries: [] }, this.#setup);
      const started = await deals.start(game, { name, player }, { day, isRanked: rankedTry !== 'spent' }, journal);
      return started.ok ? ok(dealtDaily(this.#hold(path, started.value))) : started;
    };
    return { kind: KIND_OF_TRY[rankedTry], deal };
  }

  /** Ends the games of callers who never came back, once their time is up. In 13 Out their cards still count. */
  async endOverdue(): Promise<void> {
    for (const name of namesIn(this.#folder).filter((each) => each.endsWith('.json'))) {
      const path = join(this.#folder, name);
      const saved = readDailyFile(path);
      if (saved && this.#clockOf(saved) >= DAILY_RULES[saved.game].longestMs) await this.#find(path);
    }
  }

  /** Waits until every move and every end that was asked for has been stored. */
  async settled(): Promise<void> {
    await Promise.all([...this.#games.values()].map(({ session }) => session.settled()));
  }

  /** A game in play stays in its file. */
  close(): void {
    for (const { session } of this.#games.values()) session.close();
    void this.#setup.deals.close();
  }

  #clockOf({ entries, savedAt }: SavedDaily): number {
    const last = entries.at(-1)!;
    return ('at' in last ? last.at : 0) + Math.max(0, this.#setup.now() - savedAt);
  }

  /** The game in this file, unless it is over. */
  async #find(path: string): Promise<DailyGame | undefined> {
    const game = this.#games.get(path) ?? this.#resume(path);
    game?.session.wake();
    await game?.session.checkpoint();
    return this.#games.get(path);
  }

  #resume(path: string): DailyGame | undefined {
    const saved = readDailyFile(path);
    if (!saved) return undefined;
    const { game, entries } = saved;
    const last = entries.at(-1)!;
    try {
      const soFar = 'cause' in last ? entries : [...entries, { at: this.#clockOf(saved) }];
      const resumed = this.#setup.deals.resume(game, soFar, dailyJournal(path, saved, this.#setup));
      if (resumed) return this.#hold(path, resumed);
    } catch (error) {
      this.#setup.note(refuse(`${path}: This daily game is damaged (${errorMessage(error)}), so it was dropped.`));
    }
    removeDailyFile(path);
    return undefined;
  }

  #hold(path: string, game: DailyGame): DailyGame {
    this.#games.set(path, game);
    game.session.subscribe(({ outcome }) => {
      if (!outcome) return;
      this.#games.delete(path);
      this.#setup.onEnd(game.session.record());
      removeDailyFile(path);
    });
    return game;
  }
}

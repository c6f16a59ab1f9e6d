// The daily deals of the two card games.
import type { DailyChoice, DailyOffer } from '../../core/days.ts';
import { DONE, ok, type Result } from '../../core/result.ts';
import { newRecord, type GameRecord } from '../../core/rules/record.ts';
import type { TerminalGame } from '../../games/card-games.ts';
import type { Pile } from '../../games/patience/cards.ts';
import { DAILY_RULES } from '../../games/daily-rules.ts';
import { cardsOf, parseDeal } from '../../games/patience/deal.ts';
import { DailySession, type DailyProgress } from '../../games/daily-session.ts';
import {
  DailyTries,
  type Challenge,
  type DailyClocks,
  type DailyPlayer,
  type DailyServices,
  type DailyTry,
  type TryEntry,
} from './daily-tries.ts';
import type { DailyJournal, DailyResult } from '../../core/session/daily-journal.ts';

/** Where winnable decks come from. */
export interface Shuffler {
  shuffle(game: TerminalGame): Promise<Pile>;
  close(): Promise<void>;
}

/** A game of the day's deal, with its clock running. It has no undo, no hint and no pause. */
export type DailyGame = {
  /** A date in UTC, such as `2026-03-14`. */
  readonly day: string;
  /**
   * A snapshot shows the end only when the score is safe on the disk.
   * Any end but the rules' own has the status `timeout`, with no points in Peanuts and the foundations' in 13 Out.
   */
  readonly session: DailySession;
  readonly isRanked: boolean;
};

export type DailyEntry = TryEntry<GameRecord, DailyProgress>;
type Journal = DailyJournal<DailyEntry>;

/** For a guest, who could not be known again. */
export const NO_JOURNAL: Journal = {
  offer: () => Promise.resolve(DONE),
  note: () => Promise.resolve(DONE),
};

export interface DailyDeals {
  /** The other games' challenges share these. */
  readonly tries: DailyTries;
  challengeOf(game: TerminalGame): Challenge<GameRecord>;
  offer(game: TerminalGame, player: string): Promise<DailyOffer>;
  /** Its clock waits for `session.wake`. */
  open(game: TerminalGame, begun: DailyTry<GameRecord, DailyProgress>, journal: DailyJournal<DailyProgress>): DailyGame;
  /** Starts just what was chosen, or nothing. */
  start(game: TerminalGame, who: DailyPlayer, choice: DailyChoice, journal: Journal): Promise<Result<DailyGame>>;
  /** Opens the game that a journal holds, if any. */
  resume(game: TerminalGame, saved: readonly DailyEntry[], journal: Journal): DailyGame | undefined;
  close(): Promise<void>;
}

export function openDailyDeals(
  services: DailyServices,
  { shuffler, ...clocks }: DailyClocks & { readonly shuffler: Shuffler },
): DailyDeals {
  const tries = new DailyTries(services, clocks);

  const challengeOf: DailyDeals['challengeOf'] = (game) => ({
    game,
    makeSecret: async () => (await shuffler.shuffle(game)).join(' '),
    headerOf(secret, name) {
      const rules = DAILY_RULES[game];
      const deal = parseDeal({ cards: secret.split(' ') });
      return deal.ok ? ok(newRecord(rules.game, rules.setupOf({ cards: cardsOf(deal.value) }), [name])) : deal;
    },
  });

  const open: DailyDeals['open'] = (game, { start, saved }, journal) => {
    const { day, isRanked, header } = start;
    const rules = DAILY_RULES[game];
    const keep = (result: DailyResult): Promise<string | undefined> => tries.keep(start, rules.board, result);
    const isOverdue = (): boolean => isRanked && day <= tries.publicDay();
    const session = new DailySession({ rules, header, saved, journal, timers: tries.timers, keep, isOverdue });
    return { day, isRanked, session };
  };

  return {
    tries,
    challengeOf,
    open,
    offer: (game, player) => tries.offer(game, player),
    async start(game, who, choice, journal) {
      const started = await tries.start(challengeOf(game), who, choice, journal);
      if (!started.ok) return started;
      const dealt = open(game, { start: started.value, saved: [] }, journal);
      dealt.session.wake();
      return ok(dealt);
    },
    resume(game, saved, journal) {
      const begun = tries.resume<GameRecord, DailyProgress>(game, saved);
      return begun && open(game, begun, journal);
    },
    close() {
      tries.close();
      return shuffler.close();
    },
  };
}

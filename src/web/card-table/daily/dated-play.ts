// A day's deal from its date. The page runs it, by the rules of a server's.
import { signal, type Signal } from '@preact/signals';
import { utcDayOf } from '../../../core/days.ts';
import { DONE, type Result } from '../../../core/result.ts';
import { newRecord } from '../../../core/rules/record.ts';
import type { Timers } from '../../../core/session/clock.ts';
import { DAILY_RULES } from '../../../games/daily-rules.ts';
import { DailySession, type DailyProgress } from '../../../games/daily-session.ts';
import { randomOfDay, winnableDeal } from '../../../games/patience/choose-deal.ts';
import type { Layout } from '../../../games/patience/layout.ts';
import type { SolverRunner } from '../../../games/patience/solver/solver-runner.ts';
import { noteChallenge, noteChallengeBegun } from '../../today/results.ts';
import { AutoMoves } from '../coaching/auto-moves.ts';
import { handedOver } from '../review/play-on.ts';
import { TableControl } from '../state/control.ts';
import { isMenuOrDialogOpen } from '../ui/menu.tsx';
import { tableOptions } from '../ui/table-options.tsx';
import { isInPlay, withNewGame, type DatedGame } from './dated-games.ts';
import { countInStatistics, type DailyDealer } from './dealer.ts';
import { achievedBy, scoreOn } from './scoring.ts';
import type { DailyTable } from './table.ts';

const progressOf = ({ record: { moves, at }, elapsed, cause }: DatedGame): DailyProgress[] => [
  ...moves.map((move, index) => ({ move, at: at?.[index] ?? 0 })),
  { at: elapsed, cause },
];

function withProgress(game: DatedGame, { at, move, cause }: DailyProgress): DatedGame {
  const { record } = game;
  const longer = move && { ...record, moves: [...record.moves, move], at: [...(record.at ?? []), at] };
  return { ...game, record: longer ?? record, elapsed: Math.round(at), cause };
}

/** Two tabs' clocks differ, so those are left out. */
const isSameGame = (one: DatedGame, other: DatedGame): boolean =>
  one.cause === other.cause && one.record.moves.join() === other.record.moves.join();

export class DatedPlay {
  /** Undefined while the day's deal is looked for. */
  readonly table: Signal<DailyTable | undefined> = signal();
  readonly #dealer: DailyDealer;
  readonly #day: string;
  readonly #timers: Timers;
  #onTable: DatedGame | undefined;
  #laidOut = 0;
  #stopFollowing: (() => void) | undefined;
  #isClosed = false;

  constructor(dealer: DailyDealer, day: string, timers: Timers) {
    this.#dealer = dealer;
    this.#day = day;
    this.#timers = timers;
  }

  async open(solverRunner: SolverRunner, isLate: boolean): Promise<void> {
    const { datedGames } = this.#dealer;
    const { game, setupOf } = DAILY_RULES[this.#dealer.game];
    while (!datedGames.peek()[this.#day] && !this.#isClosed) {
      const opening = (deal: number): Layout => game.engines.at(-1)!.start(setupOf({ deal }));
      const deal = await winnableDeal(randomOfDay(this.#day), opening, solverRunner);
      if (deal !== undefined && !datedGames.peek()[this.#day]) this.#deal(deal, isLate);
    }
    if (this.#isClosed) return;
    // Another tab may play the same game on.
    this.#stopFollowing = datedGames.subscribe(({ [this.#day]: stored }) => {
      if (stored && !(this.#onTable && isSameGame(stored, this.#onTable))) this.#layOut(stored);
    });
  }

  close(): void {
    this.#isClosed = true;
    this.#stopFollowing?.();
    this.table.peek()?.clockControl!.pause();
    this.table.peek()?.close();
  }

  #deal(deal: number, isLate: boolean): void {
    const { datedGames } = this.#dealer;
    const { game, setupOf } = DAILY_RULES[this.#dealer.game];
    const record = { ...newRecord(game, setupOf({ deal })), at: [] } as DatedGame['record'];
    const dealt = { isLate, record, elapsed: 0 };
    datedGames.value = withNewGame(datedGames.peek(), this.#day, dealt, utcDayOf(Date.now()));
  }

  #store(progress: DailyProgress): Promise<Result<void>> {
    const { game, datedGames } = this.#dealer;
    const next = (this.#onTable = withProgress(this.#onTable!, progress));
    datedGames.value = { ...datedGames.peek(), [this.#day]: next };
    if (progress.move && isInPlay(next)) noteChallengeBegun(game, this.#day);
    return Promise.resolve(DONE);
  }

  #layOut(stored: DatedGame): void {
    const [dealer, day, timers] = [this.#dealer, this.#day, this.#timers];
    const { isLate, record } = stored;
    this.table.peek()?.close();
    this.#onTable = stored;
    const store = (progress: DailyProgress): Promise<Result<void>> => this.#store(progress);
    const session = new DailySession({
      rules: DAILY_RULES[dealer.game],
      header: record,
      saved: progressOf(stored),
      journal: { offer: store, note: store },
      timers,
      keep: () => Promise.resolve(undefined),
    });
    session.subscribe(({ view, outcome, moveCount }) => {
      if (!outcome) return;
      const end = scoreOn(view, session.ending!.durationMs);
      noteChallenge(dealer.game, day, { ...achievedBy(dealer.game, end), isLate, isRanked: false });
      if (!stored.cause) countInStatistics(dealer, record.setup.deal, end, moveCount);
    });
    const control = new TableControl(session);
    const autoMoves = new AutoMoves(control, () => tableOptions.peek(), timers, {
      isHeld: () => isMenuOrDialogOpen.peek(),
    });
    this.table.value = {
      key: `${day} ${++this.#laidOut}`,
      day,
      kind: isLate ? 'late' : 'local',
      session,
      control,
      record: () => session.record(),
      clockControl: { pause: () => session.sleep(), resume: () => session.wake() },
      playAgain: () => this.#deal(record.setup.deal, day < utcDayOf(Date.now())),
      // With help it is no longer the challenge, so it goes on at the ordinary table.
      playOn(from) {
        handedOver.value = { ...from, record: session.record() };
        location.hash = `#/${dealer.game}`;
      },
      close() {
        autoMoves.stop();
        session.close();
      },
    };
  }
}

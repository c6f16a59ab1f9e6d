// The daily deal that a server runs: a ranked try, or practice after it.
import { signal, type Signal } from '@preact/signals';
import type { PatienceMove } from '../../../games/patience/moves.ts';
import type { GameNews, PlayRequest } from '../../../protocol/games/daily.ts';
import { pageTimers } from '../../app/timers.ts';
import type { Challenge } from '../../today/challenge.ts';
import { AutoMoves } from '../coaching/auto-moves.ts';
import type { PlayOn } from '../review/play-on.ts';
import { TableControl } from '../state/control.ts';
import { tableOptions } from '../ui/table-options.tsx';
import { CatchUp } from './catch-up.ts';
import { countInStatistics, type DailyDealer } from './dealer.ts';
import { RemoteSession } from './remote-session.ts';
import { achievedBy, scoreOn, secretDealNumber } from './scoring.ts';
import type { DailyTable } from './table.ts';

type ServedTable = DailyTable & { readonly session: RemoteSession };

export class ServedPlay {
  /** The latest game, which may be over. */
  readonly table: Signal<ServedTable | undefined> = signal();
  readonly #dealer: DailyDealer;
  readonly #challenge: Challenge<PlayRequest, GameNews>;
  /** How the next game is to begin, if it goes on from a review. */
  #wanted: { readonly day: string; readonly moves: readonly PatienceMove[]; readonly from: PlayOn } | undefined;

  constructor(dealer: DailyDealer, challenge: Challenge<PlayRequest, GameNews>) {
    this.#dealer = dealer;
    this.#challenge = challenge;
  }

  hear(news: GameNews, key: string): void {
    const known = this.table.peek();
    const hadEnded = known?.key === key && known.session.ending !== undefined;
    if (known?.key === key) known.session.hear(news);
    else this.#layOut(news, key);
    if (!hadEnded) this.#note(news);
  }

  /** Follows the line until the function that it returns is called. */
  attend(): () => void {
    const stop = this.#challenge.link.state.subscribe((state) => {
      // A refusal on the table may say that the line is down.
      if (state.is === 'open') this.table.peek()?.control.clear();
      else this.table.peek()?.session.stopClock();
    });
    return () => {
      stop();
      this.table.peek()?.close();
    };
  }

  #note(news: GameNews): void {
    const { day, view, end, moveCount, limitMs, elapsedMs } = news;
    const score = scoreOn(view, end?.durationMs ?? limitMs);
    const achieved = achievedBy(this.#dealer.game, score);
    if (!end) return this.#challenge.noteStanding(news, achieved, limitMs - elapsedMs);
    this.#challenge.noteEnd(news, achieved);
    countInStatistics(this.#dealer, secretDealNumber(day), score, moveCount);
  }

  #layOut(news: GameNews, key: string): void {
    const { day, isRanked } = news;
    const challenge = this.#challenge;
    this.table.peek()?.close();
    const session = new RemoteSession(news, (request) => challenge.link.ask(request), pageTimers);
    const control = new TableControl(session);
    const catchUp = new CatchUp();
    const autoMoves = new AutoMoves(control, () => tableOptions.peek(), pageTimers, {
      isHeld: () => catchUp.isUnderWay,
    });
    const wanted = this.#wanted;
    if (wanted?.day === day && !isRanked) void catchUp.run(session, wanted.moves, wanted.from.better, pageTimers);
    this.#wanted = undefined;
    this.table.value = {
      key,
      day,
      kind: isRanked ? 'ranked' : 'practice',
      session,
      control,
      better: catchUp.better,
      playAgain: () => challenge.practise(day),
      playOn: (from) => {
        this.#wanted = { day, moves: session.past().moves.slice(0, from.moveCount), from };
        challenge.practise(day);
      },
      close() {
        autoMoves.stop();
        session.close();
      },
    };
  }
}

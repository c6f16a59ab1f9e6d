// What the page knows of its daily deal: the server's offer, or a game.
import { batch, signal, type Signal } from '@preact/signals';
import type { PatienceMove } from '../../../games/patience/moves.ts';
import type { DailyNews, DailyRequest, GameNews } from '../../../protocol/games/daily.ts';
import type { OfferNews } from '../../../protocol/games/challenge.ts';
import type { DailyChoice } from '../../../core/days.ts';
import type { RoomLink } from '../../online/room-link.ts';
import { notify } from '../../ui/notices.tsx';
import { pageTimers } from '../../app/timers.ts';
import { AutoMoves } from '../coaching/auto-moves.ts';
import type { PlayOn } from '../review/play-on.ts';
import { TableControl } from '../state/control.ts';
import { tableOptions } from '../ui/table-options.tsx';
import { CatchUp } from './catch-up.ts';
import { RemoteSession } from './remote-session.ts';

export type RemoteGame = {
  /** Differs for each game. */
  readonly key: string;
  readonly session: RemoteSession;
  readonly control: TableControl;
  readonly autoMoves: AutoMoves;
  readonly better: CatchUp['better'];
};

export class RankedPlay {
  readonly offer: Signal<OfferNews | undefined> = signal();
  readonly game: Signal<RemoteGame | undefined> = signal();
  readonly isStarting: Signal<boolean> = signal(false);
  /** Why the latest start was refused. */
  readonly refusal: Signal<string | undefined> = signal();
  readonly link: RoomLink<DailyRequest>;
  /** The day whose deal the player wants again, as soon as it is offered. */
  #wantedDay: string | undefined;
  /** How that game is to begin, if it goes on from a review. */
  #wantedStart:
    { readonly day: string; readonly moves: readonly PatienceMove[]; readonly better: PlayOn['better'] } | undefined;

  constructor(link: RoomLink<DailyRequest>) {
    this.link = link;
  }

  hear(news: DailyNews): void {
    batch(() => (news.type === 'offer' ? this.#hearOffer(news) : this.#hearGame(news)));
  }

  /** Follows the line until the function that it returns is called. */
  attend(): () => void {
    let wasRejoining = false;
    const stop = this.link.state.subscribe((state) => {
      if (state.is === 'open') this.#forgetRefusals();
      if (state.is === 'rejoining') this.game.peek()?.session.stopClock();
      // The room has closed while the line was down. A new one costs the player nothing.
      const isRoomGone = wasRejoining && state.is === 'ended' && state.remedy === undefined;
      wasRejoining = state.is === 'rejoining';
      if (isRoomGone && !this.game.peek()?.session.news.end) this.link.enter();
    });
    return () => {
      stop();
      this.#clearTable();
    };
  }

  async start(choice: DailyChoice): Promise<void> {
    if (this.isStarting.peek()) return;
    this.isStarting.value = true;
    this.refusal.value = undefined;
    const answer = await this.link.ask({ type: 'start', ...choice });
    this.isStarting.value = false;
    if (!answer.ok) this.refusal.value = answer.why;
  }

  /** Unranked. */
  playAgain(from?: PlayOn): void {
    const { day, end } = this.game.peek()?.session.news ?? {};
    this.#wantedDay = day;
    this.#wantedStart =
      from && day && end ? { day, moves: end.past.moves.slice(0, from.moveCount), better: from.better } : undefined;
    this.askForOffer();
  }

  askForOffer(): void {
    this.#clearTable();
    this.link.enter();
  }

  #hearOffer(offer: OfferNews): void {
    // An offer lapses while its page is away, and only a fresh join brings another.
    if (this.link.roster.peek()?.phase === 'over') return this.link.enter();
    if (this.game.peek()?.session.news.end === null) notify('Your daily game ended while this page was away.');
    this.#clearTable();
    this.offer.value = offer;
    const day = [offer.day, offer.yesterday].find((each) => each === this.#wantedDay);
    if (day) void this.start({ day, isRanked: false });
    this.#wantedDay = undefined;
  }

  #hearGame(news: GameNews): void {
    const { code, round } = this.link.roster.peek()!;
    const key = `${code} ${round}`;
    const known = this.game.peek();
    if (known?.key === key) return known.session.hear(news);
    this.#clearTable();
    const session = new RemoteSession(news, (request) => this.link.ask(request), pageTimers);
    const control = new TableControl(session);
    const catchUp = new CatchUp();
    const autoMoves = new AutoMoves(control, () => tableOptions.peek(), pageTimers, {
      isHeld: () => catchUp.isUnderWay,
    });
    const start = this.#wantedStart;
    if (start?.day === news.day && !news.isRanked) void catchUp.run(session, start.moves, start.better, pageTimers);
    this.#wantedStart = undefined;
    this.offer.value = undefined;
    this.refusal.value = undefined;
    this.#wantedDay = undefined;
    this.game.value = { key, session, control, autoMoves, better: catchUp.better };
  }

  /** They may say that the line is down. */
  #forgetRefusals(): void {
    this.refusal.value = undefined;
    this.game.peek()?.control.clear();
  }

  #clearTable(): void {
    const game = this.game.peek();
    game?.autoMoves.stop();
    game?.session.close();
    this.game.value = undefined;
  }
}

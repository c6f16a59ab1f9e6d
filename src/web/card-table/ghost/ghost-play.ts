// The player's own game against one ghost.
import { signal, type Signal } from '@preact/signals';
import { unwrap } from '../../../core/result.ts';
import { newRecord } from '../../../core/rules/record.ts';
import { withGame } from '../../../core/series.ts';
import { LocalSession } from '../../../core/session/local-session.ts';
import type { Deal } from '../../../games/patience/deal.ts';
import type { KeptSeries } from '../../storage/kept-series.ts';
import { solverRunner } from '../coaching/solver-runner.ts';
import { hasPlayed, layOut, sessionOptions, type Dealer, type Dealt } from '../dealing/dealer.ts';
import type { CardGhost } from './card-ghost.ts';
import { seriesAgainst, type GhostSeries } from './series.ts';

export class GhostPlay<Setup extends Deal> {
  /** Undefined until the player starts. */
  readonly dealt: Signal<Dealt<Setup> | undefined> = signal();
  readonly ghost: CardGhost<Setup>;
  /** The link of a game against another ghost that is still in play. To start this one ends it. */
  readonly otherInPlay: string | undefined;
  readonly #dealer: Dealer<Setup>;
  readonly #series: KeptSeries<GhostSeries<Setup>>;

  constructor(dealer: Dealer<Setup>, series: KeptSeries<GhostSeries<Setup>>, ghost: CardGhost<Setup>) {
    this.ghost = ghost;
    this.#dealer = dealer;
    this.#series = series;
    const saved = series.open();
    const { current, format } = saved;
    if (!current) return;
    if (format.packed === ghost.packed) this.#put(saved);
    else if (!current.winners && !format.isGivenUp && hasPlayed(current.record)) this.otherInPlay = format.packed;
  }

  get isGivenUp(): boolean {
    return this.dealt.value !== undefined && this.#series.value.format.isGivenUp;
  }

  start(): void {
    const { packed, setup } = this.ghost;
    this.#put(withGame<GhostSeries<Setup>>(seriesAgainst(packed), newRecord(this.#dealer.game, setup)));
  }

  /** 13 Out has no move that ends a game unwon, so the series notes it. */
  giveUp(): void {
    const series = this.#series.value;
    this.#series.save({ ...series, format: { ...series.format, isGivenUp: true } });
    this.#halt();
  }

  close(): void {
    this.#halt();
    this.#series.close();
  }

  #halt(): void {
    this.dealt.peek()?.autoMoves.stop();
    this.dealt.peek()?.session.clock.pause();
    solverRunner.stop();
  }

  #put(series: GhostSeries<Setup>): void {
    const { record, elapsed } = series.current!;
    const { isStrict } = this.ghost;
    this.#halt();
    const options = { ...sessionOptions(this.#dealer, isStrict), elapsed };
    const session = unwrap(LocalSession.resume(this.#dealer.game, record, options));
    this.#series.play(series, session);
    this.dealt.value = layOut(this.#dealer, session, isStrict);
    if (series.format.isGivenUp) this.#halt();
  }
}

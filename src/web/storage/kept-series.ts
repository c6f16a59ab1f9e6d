// A series of local games, which outlives the page.
import { signal, type Signal } from '@preact/signals';
import { withProgress, type Series } from '../../core/series.ts';
import type { Session } from '../../core/session/session.ts';
import type { Slot } from '../../core/storage/slot.ts';
import { protectSaves } from './persistence.ts';
import { listSlot, noteOpenedSeries, storage } from './storage.ts';

/** Fewer is only a look at the game. */
const MOVES_WORTH_KEEPING = 10;

type SavedSession<S extends Series> = Pick<Session<unknown, unknown>, 'snapshot' | 'clock' | 'close'> & {
  subscribe(listener: () => void): unknown;
  record(): NonNullable<S['current']>['record'];
};

/** It does not follow other tabs, since a game must not change under its player. */
export class KeptSeries<S extends Series> {
  readonly slot: Slot<S>;
  readonly #fresh: () => S;
  readonly #trimmed: (series: S) => S;
  readonly #series: Signal<S | undefined> = signal();
  #stopFollowing: (() => void) | undefined;

  /** `trimmed` leaves out what is too large to store. */
  constructor(slot: Slot<S>, fresh: () => S, trimmed = (series: S): S => series) {
    this.slot = slot;
    this.#fresh = fresh;
    this.#trimmed = trimmed;
    listSlot(slot);
  }

  get value(): S {
    return this.#series.value ?? this.#fresh();
  }

  get isPlaying(): boolean {
    return this.#stopFollowing !== undefined;
  }

  /** Takes over what is saved, as a screen opens. */
  open(): S {
    this.close();
    return (this.#series.value = storage.load(this.slot) ?? this.#fresh());
  }

  save(series: S): void {
    this.#series.value = series;
    storage.save(this.slot, this.#trimmed(series));
    const { current } = series;
    if (current?.winners || (current?.record.moves.length ?? 0) >= MOVES_WORTH_KEEPING) protectSaves();
  }

  /** Takes a series whose current game runs in `session`, and saves it after each change until `close`. */
  play(series: S, session: SavedSession<S>): void {
    this.close();
    noteOpenedSeries(this.slot.key);
    this.save(series);
    const save = (): void => {
      const record = { ...session.record(), names: this.value.current!.record.names };
      const [winners, elapsed] = [session.snapshot().outcome?.winners, session.clock.elapsed()];
      this.save(withProgress(this.value, { record, winners, elapsed }));
    };
    // The tab where the game last changed owns the save. Merely leaving another must not put an older game back.
    const saveClock = (): void => (storage.isChangedElsewhere(this.slot) ? undefined : save());
    session.subscribe(save);
    // A phone may end a hidden page with no further event.
    document.addEventListener('visibilitychange', saveClock);
    this.#stopFollowing = () => {
      document.removeEventListener('visibilitychange', saveClock);
      saveClock();
      session.close();
    };
  }

  close(): void {
    this.#stopFollowing?.();
    this.#stopFollowing = undefined;
  }
}

// The door's own screens, looking on at the game that the page runs.
import type { Key } from '../../../terminal/ansi/keys.ts';
import type { Screen } from '../../../terminal/ansi/screen.ts';
import { drawScene } from '../../../terminal/screens/draw.ts';
import { TimeLimits } from '../../../terminal/call/time-limits.ts';
import { Visit } from '../../../terminal/call/navigation.ts';
import type { TableSession } from '../../card-table/state/control.ts';
import type { Dealt } from '../../card-table/dealing/dealer.ts';
import { pageTimers } from '../../app/timers.ts';

/** The same game, but closing it only stops its own subscriptions: the game goes on at the card table. */
function borrow(session: TableSession): TableSession {
  const stops: (() => void)[] = [];
  return {
    clock: session.clock,
    snapshot: () => session.snapshot(),
    subscribe(listener) {
      const stop = session.subscribe(listener);
      stops.push(stop);
      return stop;
    },
    send: (move) => session.send(move),
    undo: () => session.undo(),
    redo: () => session.redo(),
    close: () => stops.forEach((stop) => stop()),
  };
}

export class DoorWindow {
  readonly #dealt: Dealt<unknown>;
  readonly #visit: Visit;
  readonly #time = new TimeLimits(pageTimers, { secondsLeft: null, idleSeconds: Infinity });
  readonly #onChange: () => void;

  constructor(dealt: Dealt<unknown>, onChange: () => void) {
    const game = { session: borrow(dealt.session), dealNumber: dealt.number, coach: dealt.advisor.coach };
    this.#dealt = dealt;
    this.#onChange = onChange;
    this.#visit = new Visit(
      { look: { charset: 'utf8', colour: true }, deal: () => Promise.resolve(game), keepLook: () => undefined },
      onChange,
    );
    // Any key passes the opening.
    this.press('enter');
  }

  press(key: Key): void {
    void this.#dealt.control.inTurn(() => this.#visit.press(key)).then(this.#onChange);
  }

  draw(caller: string): Screen {
    const gameLeft = this.#visit.isPlaying ? this.#dealt.session.clock.remaining() : undefined;
    return drawScene({
      visit: this.#visit,
      names: { caller, registeredTo: 'Coverdisk' },
      time: this.#time.read(gameLeft),
    });
  }

  close(): void {
    this.#visit.leave('gone');
  }
}

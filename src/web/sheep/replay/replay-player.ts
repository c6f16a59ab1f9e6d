// A record that is being watched. A place is a second of the game.
import { clockFace, type Timers } from '../../../core/session/clock.ts';
import { TickReplay } from '../../../core/session/tick-replay.ts';
import { TICKS_PER_SECOND } from '../../../core/rules/ticks.ts';
import { sheep } from '../../../games/sheep/game.ts';
import { ReplayPlayer } from '../../replay/replay-player.ts';
import type { SheepRecord, SheepSession } from '../state/round.ts';

const STEP_SECONDS = 5;

export class SheepReplayPlayer extends ReplayPlayer {
  readonly stepName: string = `${STEP_SECONDS} seconds`;
  readonly length: number;
  readonly session: SheepSession & { readonly length: number; speed: number; seek(tick: number): void };

  constructor(record: SheepRecord, timers: Timers) {
    super();
    this.session = new TickReplay(sheep, record, timers);
    this.length = Math.ceil(this.session.length / TICKS_PER_SECOND);
    this.session.subscribe(({ view: { tick } }) => {
      const place = tick === this.session.length ? this.length : Math.floor(tick / TICKS_PER_SECOND);
      if (place !== this.place.peek()) this.reach(place);
    });
  }

  get placeText(): string {
    return `${clockFace(this.place.value)} / ${clockFace(this.length)}`;
  }

  /** As in a film, it plays on from there. */
  override step(count: number): void {
    this.seek(this.place.peek() + count * STEP_SECONDS);
  }

  protected show(place: number): void {
    this.session.seek(place * TICKS_PER_SECOND);
  }

  protected run(): void {
    this.session.speed = this.speed.peek();
    // A pause at the end would stop the sheep's flight out of its bubble.
    if (this.isPlaying.peek() || this.isAtEnd) this.session.resume();
    else this.session.pause();
  }
}

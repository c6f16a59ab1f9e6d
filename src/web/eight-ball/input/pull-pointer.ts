// The mouse, a pen or a finger, under the modern control: aim, pull the cue back, and let go.
import { distance } from '../../../games/eight-ball/balls.ts';
import { bearing, turnBetween } from '../state/aim.ts';
import { ballUnder, drag, hasDragged, type Grip, type PointerControl, type Touch } from './pointer.ts';
import { barOf, onScreen } from '../draw/projection.ts';
import type { Pace } from '../state/speed-bar.ts';
import type { TableState } from '../state/table-state.ts';

/** Metres of a mouse's pull that give full power. */
const FULL_PULL = 0.5;
/** To let go with less than this is to think again. */
const LEAST_POWER = 0.02;
/** The bar is thin, so a touch on the rail beside it counts too. */
const BAR_MARGIN = 0.085;
/** A finger that moves this many CSS pixels between two events turns the cue with it. A slower one turns it less. */
const BRISK_STEP = 8;
const FINEST_GAIN = 0.12;
/** A mouse that points this near the coach's line, in radians, is on it. */
const LESSON_SNAP = 0.03;

type Gesture = { readonly start: Touch; last: Touch; hasMoved: boolean } & (
  { readonly kind: 'bar' | 'pull' | 'turn' } | { readonly kind: 'ball'; readonly ball: Grip }
);

const isOnBar = ({ at, isUpright }: Touch): boolean => onScreen(isUpright, at)[0] > barOf(isUpright).left - BAR_MARGIN;

/** A mouse aims by pointing, and pulls back anywhere. A finger drags the cue round, and pulls it down the bar. */
export class PullPointer implements PointerControl {
  readonly #state: TableState;
  #gesture: Gesture | undefined;

  constructor(state: TableState) {
    this.#state = state;
  }

  down(touch: Touch, pace: Pace): void {
    const state = this.#state;
    if (this.#gesture && this.#gesture.start.pointerId !== touch.pointerId) return;
    if (!state.canAim) return state.press(pace);
    const begun = { start: touch, last: touch, hasMoved: false };
    const ball = ballUnder(state, touch);
    // People aim by pressing on the ball that they want to hit, so that must not pick it up.
    const isLoose = ball && (ball.id === 'white' || state.isArranging.peek() || !state.shown.peek().balls[ball.id]);
    if (isLoose) this.#gesture = { ...begun, kind: 'ball', ball };
    else this.#gesture = { ...begun, kind: isOnBar(touch) ? 'bar' : touch.isMouse ? 'pull' : 'turn' };
  }

  move(touch: Touch): void {
    const [state, gesture] = [this.#state, this.#gesture];
    if (!gesture && touch.isMouse && !isOnBar(touch)) this.#pointAt(touch);
    if (gesture?.start.pointerId !== touch.pointerId) return;
    gesture.hasMoved ||= hasDragged(gesture.start, touch);
    if (gesture.hasMoved && gesture.kind === 'ball') drag(state, gesture.ball, gesture.start, touch);
    else if (gesture.hasMoved && state.canAim) this.#cue(gesture, touch);
    gesture.last = touch;
  }

  up(touch: Touch, pace: Pace): void {
    const [state, gesture] = [this.#state, this.#gesture];
    if (gesture?.start.pointerId !== touch.pointerId) return;
    this.#gesture = undefined;
    if (gesture.kind === 'ball') state.putDown();
    else if (gesture.kind === 'turn' && !gesture.hasMoved) this.#pointAt(touch);
    else if (gesture.kind !== 'turn' && state.aim.power >= LEAST_POWER) state.press(pace);
    else if (gesture.kind !== 'turn') state.aimAgain();
  }

  cancel(): void {
    if (this.#gesture) this.#state.aimAgain();
    this.#gesture = undefined;
  }

  #cue({ kind, start, last }: Gesture, { at, scale, isUpright }: Touch): void {
    const { aim, shown } = this.#state;
    const { white } = shown.peek().balls;
    if (kind === 'bar') {
      aim.drawBack((onScreen(isUpright, at)[1] - onScreen(isUpright, start.at)[1]) / barOf(isUpright).length);
    } else if (kind === 'pull') {
      const line = bearing(white, aim.cursor);
      aim.drawBack(((start.at[0] - at[0]) * Math.cos(line) + (start.at[1] - at[1]) * Math.sin(line)) / FULL_PULL);
    } else {
      const gain = Math.min(1, Math.max(FINEST_GAIN, (distance(at, last.at) * scale) / BRISK_STEP));
      aim.turn(white, gain * turnBetween(bearing(white, last.at), bearing(white, at)));
    }
  }

  #pointAt({ at }: Touch): void {
    const state = this.#state;
    const [lesson, { white }] = [state.lesson.peek(), state.shown.peek().balls];
    const isOnLesson =
      lesson && Math.abs(turnBetween(bearing(white, at), bearing(white, lesson.contact))) < LESSON_SNAP;
    if (isOnLesson && state.canAim) state.aim.cursor = lesson.contact;
    else state.moveCursor(at);
  }
}

// A computer player. It sees only the view that a person sees, and has the same controls.
import { nextBelow, nextFraction, seeded, type Random } from '../../../core/rules/random.ts';
import { TICKS_BETWEEN_CHANGES, TICKS_PER_SECOND } from '../../../core/rules/ticks.ts';
import { IDLE, TOP_SPEED, moveCraft, type Controls, type Craft } from '../craft.ts';
import type { Level, GridPoint } from '../level.ts';
import { distanceBetween } from '../spawn-area.ts';
import { isTrial } from '../scoring.ts';
import type { SheepSetup } from '../setup.ts';
import type { Bubble, SheepView, SheepEvent } from '../world.ts';
import { Course } from './course.ts';
import { brakes, flyToward } from './flying.ts';
import { guarded, canStop } from './guard.ts';
import { openingToShove, stalkerOf, uncontested, wantsSheep } from './tactics.ts';
import { shoveCrafts } from '../shoves.ts';

// Keeping clear of a shove, by playing out the next second against a rival that is taken to charge.

const CHANGES_AHEAD = 12;
/** In squares. From farther off, no blow can land in that time. */
const STRIKING_RANGE = 5;

type Plan = (craft: Craft) => Controls;

const ESCAPES: readonly Plan[] = [1, -1].flatMap((thrust) => [0, -1, 1].map((steer) => () => ({ steer, thrust })));

function survives(level: Level, craft: Craft, stalker: Craft, plan: Plan): boolean {
  const [me, rival] = [{ ...craft }, { ...stalker }];
  const pair = { crafts: [me, rival], tick: 0 };
  const blows: SheepEvent[] = [];
  for (let change = 0; change < CHANGES_AHEAD && blows.length === 0; change++) {
    const [mine, theirs] = [guarded(level, me, plan(me)), flyToward(rival, me, TOP_SPEED)];
    for (let tick = 0; tick < TICKS_BETWEEN_CHANGES; tick++) {
      moveCraft(me, mine, level);
      moveCraft(rival, theirs, level);
      shoveCrafts(pair, blows);
    }
  }
  return canStop(level, me);
}

/** The controls wanted, unless they would let the stalker shove the craft off the grid and others would not. */
function dodging(level: Level, craft: Craft, stalker: Craft, wanted: Controls): Controls {
  if (craft.shield > 0 || distanceBetween(craft, stalker) > STRIKING_RANGE) return wanted;
  const carryOn: Plan = (ghost) => ({ ...wanted, steer: distanceBetween(ghost, craft) < 0.5 ? wanted.steer : 0 });
  const faceIt: Plan = (ghost) => flyToward(ghost, stalker, TOP_SPEED);
  return [carryOn, faceIt, ...ESCAPES].find((plan) => survives(level, craft, stalker, plan))?.(craft) ?? wanted;
}

export const SHEEP_BOT_LEVELS = ['easy', 'medium', 'hard'] as const;
export type SheepBotLevel = (typeof SHEEP_BOT_LEVELS)[number];

/** Whatever flies a craft. It is asked once for each change of controls. */
export type Pilot = { decide(view: SheepView): Controls };

export type Temperament = {
  /** As a share of the top speed. */
  readonly pace: number;
  /** Ticks, on average, from losing one bubble to going for the next. */
  readonly hesitation: number;
  /** Seconds, on average, between moments when it forgets the edge. */
  readonly attentionSpan: number;
  /** It changes its mind for a nearer bubble, and leaves alone those that a rival will reach first. */
  readonly isShrewd: boolean;
  /** Seconds of peace after a charge at a rival. */
  readonly truce: number;
  /** The unease at which it is roused. */
  readonly tolerance: number;
};

export const TEMPERAMENTS: Readonly<Record<SheepBotLevel, Temperament>> = {
  easy: { pace: 0.45, hesitation: 44, attentionSpan: 30, isShrewd: false, truce: Infinity, tolerance: 1 },
  medium: { pace: 0.65, hesitation: 30, attentionSpan: 60, isShrewd: false, truce: 12, tolerance: 0.42 },
  hard: { pace: 0.85, hesitation: 19, attentionSpan: Infinity, isShrewd: true, truce: 4, tolerance: 0.42 },
};

/** A bot that is being hunted stops dawdling, dodges and hits back. */
const ROUSED: Temperament = { pace: 1, hesitation: 0, attentionSpan: Infinity, isShrewd: true, truce: 0, tolerance: 1 };

const UNEASE_RATE = 0.004;

export const LAPSE_TICKS = 36;
const CHARGE_TICKS = 60;
const RETHINK_TICKS = 32;
/** In squares. A longer course is dear to plot, and is kept. */
const LONGEST_RETHINK = 40;
/** A craft that gains no more than `squares` in `ticks` is blocked, as when two meet in a passage. */
const BLOCKED = { ticks: 4 * TICKS_PER_SECOND, squares: 1.5 };

export class SheepBot implements Pilot {
  readonly #temperament: Temperament;
  readonly #level: Level;
  readonly #setup: SheepSetup;
  readonly #player: number;
  readonly #random: Random;
  #course: Course<Bubble> | undefined;
  #shunned: Bubble | undefined;
  #lastProgress: GridPoint & { readonly tick: number } = { x: 0, y: 0, tick: 0 };
  #chargedAt: number | undefined;
  /** The share of the last few seconds for which a rival has had its nose on this craft. */
  #unease = 0;
  /** The ticks at which each state ends. */
  readonly #until = { hesitation: 0, lapse: 0, retreat: 0, rethink: 0 };

  constructor(botLevel: SheepBotLevel, level: Level, setup: SheepSetup, player: number) {
    this.#temperament = TEMPERAMENTS[botLevel];
    this.#level = level;
    this.#setup = setup;
    this.#player = player;
    this.#random = seeded(nextBelow(seeded(setup.seed + player + 1), 0x7fffffff));
  }

  decide(view: SheepView): Controls {
    const craft = view.crafts[this.#player]!;
    const { tick } = view;
    if (craft.falling > 0) {
      this.#course = undefined;
      return IDLE;
    }
    const stalker = stalkerOf(view, this.#player);
    this.#unease += (Number(stalker !== undefined) - this.#unease) * UNEASE_RATE;
    if (nextFraction(this.#random) < TICKS_BETWEEN_CHANGES / TICKS_PER_SECOND / this.#mood.attentionSpan) {
      this.#until.lapse = tick + LAPSE_TICKS;
    }
    if (tick < this.#until.lapse) return { steer: 0, thrust: craft.thrust > 0 ? 1 : 0 };
    this.#noticeBlocking(craft, tick);
    if (tick < this.#until.retreat) return guarded(this.#level, craft, { steer: 0.25, thrust: -1 });
    const wanted = this.#charge(view, craft) ?? this.#forage(view, craft);
    const isWary = stalker && this.#mood === ROUSED;
    return guarded(this.#level, craft, isWary ? dodging(this.#level, craft, stalker, wanted) : wanted);
  }

  get #mood(): Temperament {
    return this.#unease > this.#temperament.tolerance ? ROUSED : this.#temperament;
  }

  #noticeBlocking({ x, y }: Craft, tick: number): void {
    const isMoving = distanceBetween({ x, y }, this.#lastProgress) > BLOCKED.squares;
    if (!isMoving && tick - this.#lastProgress.tick < BLOCKED.ticks) return;
    this.#lastProgress = { x, y, tick };
    if (isMoving) return;
    this.#until.retreat = tick + nextBelow(this.#random, 2 * TICKS_PER_SECOND);
    this.#shunned = this.#course?.goal;
    this.#course = undefined;
  }

  #charge(view: SheepView, craft: Craft): Controls | undefined {
    const { truce } = this.#mood;
    const since = view.tick - (this.#chargedAt ?? 0);
    const isCharging = this.#chargedAt !== undefined && since < CHARGE_TICKS;
    if (!isCharging && since < truce * TICKS_PER_SECOND) return undefined;
    const opening = openingToShove(this.#level, view, this.#player);
    if (opening && !isCharging) this.#chargedAt = view.tick;
    return opening && flyToward(craft, opening, TOP_SPEED);
  }

  #forage(view: SheepView, craft: Craft): Controls {
    const { pace, hesitation, isShrewd } = this.#mood;
    const { tick, bubbles } = view;
    const sheep = bubbles.filter(({ animal }) => animal === 'sheep');
    const goesForSheep = sheep.length > 0 && !isTrial(this.#setup) && wantsSheep(view, this.#player, this.#setup);
    const hazards = goesForSheep ? [] : sheep;
    const wanted = goesForSheep ? sheep : bubbles.filter(({ animal }) => animal !== 'sheep');

    const course = this.#course;
    if (course && !wanted.some(({ x, y }) => x === course.goal.x && y === course.goal.y)) {
      this.#course = undefined;
      this.#until.hesitation = tick + nextBelow(this.#random, 2 * hesitation);
    } else if (course && isShrewd && tick >= this.#until.rethink && course.squaresLeft < LONGEST_RETHINK) {
      this.#course = undefined;
    }
    if (tick < this.#until.hesitation) return hazards.length > 0 ? brakes(craft) : IDLE;

    if (!this.#course) {
      const open = wanted.length > 1 ? wanted.filter((bubble) => bubble !== this.#shunned) : wanted;
      const goals = isShrewd && !goesForSheep ? uncontested(open, view, this.#player) : open;
      this.#course = Course.plot(this.#level, craft, goals, hazards);
      this.#until.rethink = tick + RETHINK_TICKS;
    }
    const controls = this.#course?.controlsFor(craft, pace * TOP_SPEED, hazards);
    if (!controls) this.#course = undefined;
    return controls ?? brakes(craft);
  }
}

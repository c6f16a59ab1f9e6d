// One redraw of a round with party rules: always the whole floor, from above.
import { ANIMAL_NAMES } from '../../../../core/animals.ts';
import { TICKS_PER_SECOND } from '../../../../core/rules/ticks.ts';
import type { Floor, Stage } from '../../../../games/sheep/party/floor.ts';
import { POWERS } from '../../../../games/sheep/party/powers.ts';
import { crownOf, helpFor } from '../../../../games/sheep/party/scoring.ts';
import type { RoundEvent, PartyView } from '../../../../games/sheep/party/world.ts';
import type { Redraw } from '../../../ui/hooks/use-canvas.ts';
import { allowsMotion } from '../../../ui/motion.ts';
import { drawBubble, drawBubbleShadow } from '../../draw/bubbles.ts';
import { Effects } from '../../draw/effects.ts';
import { wholeLevelLens } from '../../draw/overhead/camera.ts';
import { drawGround } from '../../draw/overhead/ground.ts';
import { project, type Lens } from '../../draw/overhead/lens.ts';
import { Sky } from '../../draw/overhead/sky.ts';
import { blankLayer, type Easel } from '../../draw/paint.ts';
import { CanvasPen } from '../../draw/pens/canvas-pen.ts';
import type { PlayerColour } from '../../draw/player-colours.ts';
import type { RoundSnapshot } from '../shown-round.ts';
import { isOf2001 } from '../sounds.ts';
import { CRAFT_COLOURS, drawOverCraft, drawRider, drawUnderCraft, type Rider } from './craft.ts';
import { drawCracks, drawDroppingSquares } from './crumbling.ts';

/** Each craft wears its name for this long, while the players find themselves. */
const NAMING_TICKS = 5 * TICKS_PER_SECOND;
const STARS = 600;
const MOST_SMOOTH_BUBBLES = 30;
/** The share of the height that is kept for what floats over the farthest row. */
const HEADROOM = 0.04;

type PartyScene = {
  readonly view: PartyView;
  readonly names: readonly string[];
  /** A player who has this page to themselves. Their craft is always marked. */
  readonly own: number | undefined;
  /** Phones steer by the level's own north, so a screen that they look at must never turn the level. */
  readonly canTurn: boolean;
  readonly isPaused: boolean;
};

export class PartyPicture {
  /** The level lay a quarter turn clockwise in the latest redraw. */
  isTurned = false;
  readonly #floor: Floor;
  readonly #animals: readonly number[];
  readonly #colours: readonly PlayerColour[];
  readonly #effects: Effects;
  readonly #sky = new Sky();
  /** The sky and the floor hold still between waves, so a redraw copies them in one piece. */
  #backdrop: { readonly key: string; readonly stage: Stage; readonly picture: HTMLCanvasElement } | undefined;

  constructor(floor: Floor, animals: readonly number[]) {
    this.#floor = floor;
    this.#animals = animals;
    this.#colours = animals.map((animal) => CRAFT_COLOURS[animal]!);
    this.#effects = new Effects(this.#colours);
  }

  /** Takes in one tick. */
  note({ view, events }: RoundSnapshot): void {
    this.#effects.note(view, events.filter(isOf2001), allowsMotion());
    for (const event of events) this.#noteOwn(event);
  }

  draw(redraw: Redraw, { view, names, own, canTurn, isPaused }: PartyScene): void {
    const { ctx, width, height, pixelRatio } = redraw;
    const stage = this.#floor.at(view.tick);
    const pane = { left: 0, top: 0, width, height };
    this.isTurned = canTurn && (stage.level.width - stage.level.height) * (width - height) < 0;
    const lens = wholeLevelLens(
      stage.level,
      pane,
      { ...pane, top: height * HEADROOM, height: height * (1 - HEADROOM) },
      this.isTurned,
    );
    const easel: Easel = {
      pen: new CanvasPen(redraw),
      pane,
      project: (point, up) => project(lens, point, up),
      pixelRatio,
      time: allowsMotion() ? redraw.now / 1000 : 0,
      colours: this.#colours,
      isCrowded: view.bubbles.length > MOST_SMOOTH_BUBBLES,
    };
    const crown = crownOf(view.scores);
    const riders = view.crafts.map((craft, player): Rider => {
      const tag = player === own ? 'You' : view.tick < NAMING_TICKS || craft.shield > 0 ? names[player] : undefined;
      const [animal, help] = [this.#animals[player]!, helpFor(view.scores, player)];
      return { craft, player, animal, help, hasCrown: player === crown, tag };
    });
    const flying = riders.filter(({ craft }) => craft.falling === 0);
    const effects = this.#effects;
    effects.pass(isPaused ? 0 : redraw.sinceLast / 1000, view);

    ctx.drawImage(this.#backdropFor(redraw, lens, stage), 0, 0, width, height);
    if (allowsMotion()) drawDroppingSquares(ctx, lens, this.#floor, view.tick);
    for (const rider of flying) drawUnderCraft(easel, rider);
    effects.trails.draw(easel);
    for (const bubble of view.bubbles) {
      if (bubble.animal === 'sheep') drawBubbleShadow(easel, bubble);
      drawBubble(easel, bubble, view.tick);
    }
    for (const rider of riders.toSorted((a, b) => easel.project(a.craft).y - easel.project(b.craft).y)) {
      drawRider(easel, rider);
    }
    effects.debris.draw(easel);
    for (const rider of flying) drawOverCraft(easel, rider);
    effects.points.draw(easel);
  }

  #noteOwn(event: RoundEvent): void {
    const effects = this.#effects;
    if (event.type === 'credit') effects.callOut(event.player, `Shove! +${event.points}`, 2.6);
    if (event.type === 'bonus') effects.showPoints(event.player, event.points);
    if (event.type !== 'power') return;
    const { name, reach = 1.5 } = POWERS[ANIMAL_NAMES[this.#animals[event.player]!]!];
    effects.callOut(event.player, `${name}!`, 2.6);
    if (event.target) effects.reachOut(event.player, event.target);
    else if (allowsMotion()) effects.burst(event, event.player, reach);
  }

  #backdropFor(redraw: Redraw, lens: Lens, stage: Stage): HTMLCanvasElement {
    const { width, height, pixelRatio } = redraw;
    const key = [width, height, pixelRatio, lens.isTurned].join();
    if (this.#backdrop?.key !== key || this.#backdrop.stage !== stage) {
      const ctx = blankLayer(width * pixelRatio, height * pixelRatio, { alpha: false });
      ctx.scale(pixelRatio, pixelRatio);
      this.#sky.draw({ ...redraw, ctx }, STARS, 0);
      // The glow is too slow to draw again for each wave.
      drawGround(ctx, stage.level, lens, stage === this.#floor.at(0));
      drawCracks(ctx, lens, stage);
      this.#backdrop = { key, stage, picture: ctx.canvas };
    }
    return this.#backdrop.picture;
  }
}

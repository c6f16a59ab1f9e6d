import type { Craft } from '../../../games/sheep/craft.ts';
import { FALL_TICKS, SHIELD_TICKS } from '../../../games/sheep/rules.ts';
import { PLAYER_COLOURS } from './player-colours.ts';
import type { Spot } from './overhead/lens.ts';
import { BLACK, flatCircle, INK, WHITE, writeOn, type Easel } from './paint.ts';

/** In squares. */
export const HOVER_HEIGHT = 0.3;
const SPINE_HEIGHT = 0.16;
const FALL_DEPTH = 0.5;
/** Drawn a little larger than it bumps, so that it reads at a glance. */
const HULL_SCALE = 1.12;

/** In radians. */
const STEEPEST_BANK = 0.42;
const FALLING_SPIN = 11;

export const fallenShare = ({ falling }: Craft): number => (falling > 0 ? 1 - falling / FALL_TICKS : 0);

/** Gives a function that places a point of the hull on the canvas. */
function poseOf(
  { project, time }: Easel,
  craft: Craft,
  player: number,
): (ahead: number, aside: number, up?: number) => Spot {
  const fallen = fallenShare(craft);
  const heading = Math.atan2(craft.headingY, craft.headingX) + fallen * FALLING_SPIN;
  const bank = craft.turn * STEEPEST_BANK + fallen * FALLING_SPIN * 0.6;
  const height = HOVER_HEIGHT + 0.04 * Math.sin(time * 3 + player * 2) - FALL_DEPTH * fallen * fallen;
  // It falls nearly straight away from the eye, and so dwindles in the open where a true drop would hide it.
  const scale = HULL_SCALE / (1 + 6 * fallen * fallen);
  const [cos, sin] = [Math.cos(heading) * scale, Math.sin(heading) * scale];
  const [bankCos, bankSin] = [Math.cos(bank), Math.sin(bank)];
  return (ahead, aside, up = 0) => {
    const right = aside * bankCos + up * bankSin;
    const above = (up * bankCos - aside * bankSin) * scale;
    return project({ x: craft.x + ahead * cos - right * sin, y: craft.y + ahead * sin + right * cos }, height + above);
  };
}

/** The ring marks the craft's centre on the grid, which is what decides a fall. */
export function drawCraftShadow({ pen, project }: Easel, craft: Craft, player: number): void {
  const spot = project(craft);
  const circle = flatCircle(spot, 0.5);
  pen.disc(circle, BLACK, 0.35);
  pen.ring(circle, spot.size * 0.05, PLAYER_COLOURS[player]!.colour, 0.47);
}

export function drawCraft(easel: Easel, craft: Craft, player: number, opacity = 1): void {
  const { pen, time, colours = PLAYER_COLOURS } = easel;
  const { colour, shade, hull } = colours[player]!;
  const at = poseOf(easel, craft, player);
  const centre = at(0, 0);
  const shown = opacity * Math.min(1, 6 * (1 - fallenShare(craft)));

  if (craft.thrust > 0) {
    const tip = -0.4 - craft.thrust * (0.62 + 0.1 * Math.sin(time * 47));
    pen.shape([at(-0.3, -0.17), at(tip, 0), at(-0.3, 0.17)], '#ffab4a', shown);
    pen.shape([at(-0.3, -0.09), at(tip * 0.72, 0), at(-0.3, 0.09)], '#fffbe6', shown);
  }
  for (const side of craft.thrust < 0 ? [-1, 1] : []) {
    pen.shape([at(0, 0.2 * side), at(0.7, 0.42 * side), at(0, 0.38 * side)], '#bfeaff', shown);
  }

  const halves = [-1, 1].map((side) => hull.map(([ahead, aside]) => at(ahead, aside * side)));
  pen.outline(halves, Math.min(centre.size * 0.09, 6) * (1 - fallenShare(craft)), INK, shown);
  const spine = at(-0.05, 0, SPINE_HEIGHT);
  pen.shape([...halves[1]!, spine], shade, shown);
  pen.shape([...halves[0]!, spine], colour, shown);
  const canopy = [at(0.24, 0, 0.1), at(0, 0.11, 0.16), at(-0.17, 0, 0.2), at(0, -0.11, 0.16)];
  pen.shape(canopy, '#14204a', shown);
  pen.shape([canopy[0]!, at(0, 0, 0.24), canopy[3]!], '#c8f2ff', shown);

  if (craft.shield > 0) {
    const shield = flatCircle(centre, 0.78);
    const strength = 0.3 + (0.7 * craft.shield) / SHIELD_TICKS;
    pen.disc(shield, colour, 0.2 * strength);
    pen.ring(shield, centre.size * 0.05, WHITE, strength);
  }
}

export function drawCraftTag(easel: Easel, craft: Craft, player: number, text: string): void {
  const { project, colours = PLAYER_COLOURS } = easel;
  const { x, y, size } = project(craft, HOVER_HEIGHT);
  const pixels = Math.max(16, Math.min(size * 0.38, 26));
  writeOn(easel, text, { x, y: y - size * 0.7 - pixels / 2 }, pixels, colours[player]!.colour);
}

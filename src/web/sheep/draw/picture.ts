// The whole picture of one game: its effects, its two viewpoints and its screen mode.
import type { CameraName, ScreenMode } from '../../../games/sheep/ini.ts';
import type { Level, GridPoint } from '../../../games/sheep/level.ts';
import { allowsMotion } from '../../ui/motion.ts';
import { notify } from '../../ui/notices.tsx';
import type { Redraw } from '../../ui/hooks/use-canvas.ts';
import { Chase } from './chase/chase.ts';
import { Effects } from './effects.ts';
import { isInside } from './overhead/lens.ts';
import { Monitor } from './monitor.ts';
import { Overhead } from './overhead/overhead.ts';
import { loadedKernel } from './pens/kernel.ts';
import type { SheepScene, Viewpoint } from './scene.ts';

export type DrawOptions = Omit<SheepScene, 'effects' | 'time'> & {
  readonly camera: CameraName;
  readonly mode: ScreenMode;
  readonly isPaused: boolean;
};

function viewpointFor(camera: CameraName, level: Level): Viewpoint {
  const kernel = loadedKernel();
  if (camera === 'chase' && kernel) return new Chase(level, kernel);
  if (camera === 'chase')
    notify('The chase view needs WebAssembly, which is off here, so the view is from overhead.', 'camera');
  return new Overhead(level);
}

export class Picture {
  readonly effects = new Effects();
  readonly #level: Level;
  readonly #monitor = new Monitor();
  readonly #viewpoints: Partial<Record<CameraName, Viewpoint>> = {};
  #shown: Viewpoint | undefined;

  constructor(level: Level) {
    this.#level = level;
  }

  /** The point of the level under a pixel, as that player sees it. */
  pointUnder(pixel: GridPoint, player: number): GridPoint | undefined {
    return this.#shown?.pointUnder(this.#monitor.inPicture(pixel), player);
  }

  isInPaneOf(pixel: GridPoint, player: number): boolean {
    const pane = this.#shown?.paneOf(player);
    return pane !== undefined && isInside(pane, this.#monitor.inPicture(pixel));
  }

  markGoal(goal: GridPoint, player: number): void {
    this.effects.homeIn(goal, player, 1.4);
  }

  draw(redraw: Redraw, { camera, mode, isPaused, ...drawOptions }: DrawOptions): void {
    const viewpoint = (this.#viewpoints[camera] ??= viewpointFor(camera, this.#level));
    const { effects } = this;
    const time = allowsMotion() ? redraw.now / 1000 : 0;
    this.#shown = viewpoint;
    effects.pass(isPaused ? 0 : redraw.sinceLast / 1000, drawOptions.view);
    this.#monitor.show(redraw, mode, drawOptions.headroom, (inner, headroom) =>
      viewpoint.draw(inner, { ...drawOptions, headroom, effects, time }),
    );
  }
}

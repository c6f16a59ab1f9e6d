import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { craftOnTrack } from '../../../games/sheep/track.ts';
import { allowsMotion } from '../../ui/motion.ts';
import { useCanvas } from '../../ui/hooks/use-canvas.ts';
import { blendViews } from './blend.ts';
import type { Picture, DrawOptions } from './picture.ts';
import type { PointerHandlers } from '../input/use-controls.ts';
import { playTick } from '../audio/sounds.ts';
import { options } from '../state/options.ts';
import type { ShownGame, ShownGhost } from '../state/round.ts';

type GameCanvasProps = Pick<DrawOptions, 'names' | 'watched' | 'camera' | 'headroom'> & {
  readonly show: ShownGame;
  readonly ghost?: ShownGhost;
  readonly picture: Picture;
  readonly isSilent?: boolean;
  readonly handlers?: PointerHandlers;
};

/** The canvas. It joins a game to the drawing and the sounds. */
export function GameCanvas({
  show,
  ghost,
  picture,
  isSilent = false,
  handlers,
  ...drawOptions
}: GameCanvasProps): VNode {
  const { session, setup } = show;

  useLayoutEffect(
    () =>
      session.subscribe((snapshot) => {
        if (snapshot.isPaused) return;
        picture.effects.note(snapshot.view, snapshot.events, allowsMotion());
        if (!isSilent) playTick(setup, snapshot, drawOptions.watched, options.peek().hasMusic);
      }),
    [session, picture, isSilent, drawOptions.watched.join()],
  );

  const canvas = useCanvas((redraw) => {
    const share = session.advance();
    const { previous, view, isPaused } = session.snapshot();
    const mode = options.peek();
    const blended = blendViews(previous, view, share);
    const craft = ghost && craftOnTrack(ghost.track, blended.tick);
    picture.draw(redraw, {
      ...drawOptions,
      view: blended,
      ghost: craft && { craft, name: ghost.name },
      stars: mode.stars,
      mode,
      isPaused,
    });
  });

  return (
    <canvas
      ref={canvas}
      class="layer sheep-canvas"
      role="img"
      aria-label="The grid, with its craft and bubbles"
      onContextMenu={(event) => event.preventDefault()}
      {...handlers}
    />
  );
}

import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { allowsMotion } from '../../ui/motion.ts';
import { useCanvas } from '../../ui/hooks/use-canvas.ts';
import { blendViews } from './blend.ts';
import type { Picture, Staging } from './picture.ts';
import type { PointerHandlers } from '../input/use-controls.ts';
import { playTick } from '../audio/sounds.ts';
import { options } from '../state/options.ts';
import type { Show } from '../state/round.ts';

type FieldProps = Pick<Staging, 'names' | 'watched' | 'camera' | 'headroom'> & {
  readonly show: Show;
  readonly picture: Picture;
  readonly isSilent?: boolean;
  readonly handlers?: PointerHandlers;
};

/** The canvas. It joins a game to the drawing and the sounds. */
export function Field({ show, picture, isSilent = false, handlers, ...staging }: FieldProps): VNode {
  const { session, setup } = show;

  useLayoutEffect(
    () =>
      session.subscribe((snapshot) => {
        if (snapshot.isPaused) return;
        picture.effects.note(snapshot.view, snapshot.events, allowsMotion());
        if (!isSilent) playTick(setup, snapshot, staging.watched, options.peek().hasMusic);
      }),
    [session, picture, isSilent, staging.watched.join()],
  );

  const canvas = useCanvas((frame) => {
    const share = session.advance();
    const { previous, view, isPaused } = session.snapshot();
    const mode = options.peek();
    picture.draw(frame, { ...staging, view: blendViews(previous, view, share), stars: mode.stars, mode, isPaused });
  });

  return (
    <canvas
      ref={canvas}
      class="sheep-field"
      role="img"
      aria-label="The grid, with its craft and bubbles"
      onContextMenu={(event) => event.preventDefault()}
      {...handlers}
    />
  );
}

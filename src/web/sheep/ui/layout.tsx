// The field with the scores above it, for a game that is local, online or replayed.
import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useSize } from '../../ui/hooks/use-size.ts';
import { countdownAt } from '../state/countdown.ts';
import { GameCanvas } from '../draw/canvas.tsx';
import { GhostPlate } from '../ghost/plate.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { Scoreboard } from './scoreboard.tsx';
import { changeOptions, options } from '../state/options.ts';
import { useScores } from '../state/use-scores.ts';

type LayoutProps = Omit<ComponentProps<typeof GameCanvas>, 'headroom'> & {
  /** A panel lies over it. */
  readonly isCovered?: boolean;
  /** The buttons beside the clock. With none, there are no scores either. */
  readonly children: ComponentChildren;
};

export function Layout({ isCovered = false, children, ...field }: LayoutProps): VNode {
  const { session, setup } = field.show;
  const { view } = useScores(session);
  const top = useRef<HTMLDivElement>(null);
  const headroom = useSize(top)?.height ?? 0;
  return (
    <>
      <GameCanvas {...field} headroom={headroom} />
      <div ref={top} class="sheep-top" inert={isCovered}>
        {children && (
          <Scoreboard
            key={setup.seed}
            names={field.names}
            scores={view.scores}
            countdown={countdownAt(view.tick, setup)}
            ghostPlate={field.ghost && <GhostPlate ghost={field.ghost} session={session} />}
          >
            {children}
          </Scoreboard>
        )}
      </div>
    </>
  );
}

export function CameraButton(): VNode {
  const other = options.value.camera === 'chase' ? 'overhead' : 'chase';
  const label = other === 'overhead' ? 'Overhead view' : 'Chase view';
  return <IconButton isLabelHidden icon={other} label={label} onPress={() => changeOptions({ camera: other })} />;
}

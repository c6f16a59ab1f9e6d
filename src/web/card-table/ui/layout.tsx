import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import { Frame } from '../../ui/game-shell.tsx';
import './layout.css';
import type { TableLook } from '../draw/card-table.tsx';

type TableFrameProps = ComponentProps<typeof Frame> & {
  readonly cloth: TableLook['cloth'];
  readonly footer: ComponentChildren;
};

/** The game's bar, a cloth that holds the children, and the strip under it. */
export function TableFrame({ cloth, footer, children, ...frame }: TableFrameProps): VNode {
  return (
    <Frame {...frame}>
      <div class="card-room" data-cloth={cloth}>
        <div class="table-top">{children}</div>
        <footer class="table-footer">{footer}</footer>
      </div>
    </Frame>
  );
}

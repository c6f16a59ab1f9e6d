import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import { GameShell } from '../../ui/game-shell.tsx';
import './layout.css';
import type { TableLook } from '../draw/card-table.tsx';
import { handlingOptions } from './handling.ts';
import { MenuBackdrop } from './menu.tsx';

type CardLayoutProps = ComponentProps<typeof GameShell> & {
  readonly cloth: TableLook['cloth'];
  /** A strip above the cloth. */
  readonly header?: ComponentChildren;
  readonly footer: ComponentChildren;
  /** Lies over both the cloth and the strip. */
  readonly cover?: ComponentChildren;
};

/** The game's bar, a cloth that holds the children, and the strip under it. */
export function CardLayout({ cloth, header, footer, cover, children, ...shell }: CardLayoutProps): VNode {
  return (
    <GameShell {...shell}>
      <div class="layer card-layout" data-cloth={cloth} data-hand={handlingOptions.value.hand}>
        {header}
        <div class="table-top">
          {children}
          <MenuBackdrop />
        </div>
        <footer class="table-footer">{footer}</footer>
        {cover}
      </div>
    </GameShell>
  );
}

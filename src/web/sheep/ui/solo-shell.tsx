import type { ComponentChildren, VNode } from 'preact';
import { GameShell } from '../../ui/game-shell.tsx';
import { ownSeat } from '../state/own-seats.ts';
import { Help, type HelpProps } from './help.tsx';
import { DisplayOptions } from './options-form.tsx';
import { OwnControls } from './own-controls.tsx';

type SoloShellProps = HelpProps & { readonly children: ComponentChildren };

/** The bar of a trial, or of a game against a ghost. Their rules are fixed, so no option changes one. */
export function SoloShell({ children, ...help }: SoloShellProps): VNode {
  return (
    <GameShell
      onNew={() => (location.hash = '#/sheep?setup')}
      options={
        <>
          <OwnControls seats={[ownSeat()]} />
          <DisplayOptions />
        </>
      }
      help={<Help {...help} />}
    >
      {children}
    </GameShell>
  );
}

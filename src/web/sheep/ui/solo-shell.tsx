import type { ComponentChildren, VNode } from 'preact';
import type { Terms } from '../../../games/sheep/scoring.ts';
import { GameShell } from '../../ui/game-shell.tsx';
import { ownSeat } from '../state/own-seats.ts';
import { Help } from './help.tsx';
import { DisplayOptions } from './options-form.tsx';
import { OwnControls } from './own-controls.tsx';

type SoloShellProps = { readonly terms: Terms; readonly isOnline?: boolean; readonly children: ComponentChildren };

/** The bar of a trial, or of a game against a ghost. Their rules are fixed, so no option changes one. */
export function SoloShell({ terms, isOnline, children }: SoloShellProps): VNode {
  return (
    <GameShell
      onNew={() => (location.hash = '#/sheep?setup')}
      options={
        <>
          <OwnControls seats={[ownSeat()]} />
          <DisplayOptions />
        </>
      }
      help={<Help terms={terms} isOnline={isOnline} />}
    >
      {children}
    </GameShell>
  );
}

import type { ComponentChildren, VNode } from 'preact';
import type { ClearanceState } from '../../../games/eight-ball/clearance/rules.ts';
import { Confetti } from '../../ui/confetti.tsx';
import { Panel } from '../../ui/panel.tsx';
import { kindsOfMarks, type MarkKind } from './wording.ts';
import './clearance.css';

const MARK_NAMES: Record<MarkKind, string> = { red: 'pot', black: 'black', miss: 'miss', foul: 'foul' };

/** A row with a mark for each shot. */
export function Marks({ game }: { readonly game: ClearanceState }): VNode | null {
  const kinds = kindsOfMarks(game);
  if (kinds.length === 0) return null;
  return (
    <div class="clearance-marks" role="img" aria-label={`Shots: ${kinds.map((kind) => MARK_NAMES[kind]).join(', ')}`}>
      {kinds.map((kind, at) => (
        <span key={at} class="pool-ball" data-ball={kind} />
      ))}
    </div>
  );
}

type ResultProps = { readonly title: string; readonly isGlad: boolean; readonly children: ComponentChildren };

export function ClearanceResult({ title, isGlad, children }: ResultProps): VNode {
  return (
    <Panel kind="result clearance-result" title={title}>
      {isGlad && <Confetti />}
      {children}
    </Panel>
  );
}

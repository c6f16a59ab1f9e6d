import type { ComponentChildren, VNode } from 'preact';
import { Panel } from '../../ui/panel.tsx';

type ResultProps = {
  readonly title: ComponentChildren;
  readonly children: ComponentChildren;
  /** Given where the game is not over, and the player may go on looking at it. */
  readonly onClose?: () => void;
  readonly onDeal: () => void;
  readonly onRestart: () => void;
};

export function ResultPanel({ title, children, onDeal, onRestart, onClose }: ResultProps): VNode {
  return (
    <Panel kind="result" title={title} onClose={onClose}>
      {children}
      <div class="buttons">
        <button class="button primary" onClick={onDeal}>
          New deal
        </button>
        <button class="button" onClick={onRestart}>
          Same deal again
        </button>
        {onClose && (
          <button class="button" onClick={onClose}>
            See the table
          </button>
        )}
      </div>
    </Panel>
  );
}

import type { ComponentChildren, VNode } from 'preact';
import type { Deal } from '../../../games/patience/deal.ts';
import type { Dealing } from '../dealing/dealing.ts';
import { Panel } from '../../ui/panel.tsx';

export type Redealing = Pick<Dealing<Deal>, 'dealAtRandom' | 'restart'>;

type ResultProps = {
  readonly title: ComponentChildren;
  readonly children: ComponentChildren;
  /** Given where the game is not over, and the player may go on looking at it. */
  readonly onClose?: () => void;
  readonly dealing: Redealing;
};

export function ResultPanel({ title, children, dealing, onClose }: ResultProps): VNode {
  return (
    <Panel kind="result" title={title} onClose={onClose}>
      {children}
      <div class="buttons">
        <button class="button primary" onClick={() => void dealing.dealAtRandom()}>
          New deal
        </button>
        <button class="button" onClick={() => void dealing.restart()}>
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

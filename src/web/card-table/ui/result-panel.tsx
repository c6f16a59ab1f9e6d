import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { takeFocus } from '../../ui/panel-focus.ts';

type PanelProps = {
  readonly title: ComponentChildren;
  readonly children: ComponentChildren;
  /** Given where the game is not over, and the player may go on looking at it. */
  readonly onClose?: () => void;
};

/** Covers the cloth before or after a game. */
export function TablePanel({ title, children, onClose }: PanelProps): VNode {
  const id = useId();
  return (
    <div class="overlay">
      <section
        ref={takeFocus}
        class="panel result"
        tabIndex={-1}
        aria-labelledby={id}
        onKeyDown={({ key }) => key === 'Escape' && onClose?.()}
      >
        <h2 id={id}>{title}</h2>
        {children}
      </section>
    </div>
  );
}

type ResultProps = PanelProps & { readonly onDeal: () => void; readonly onRestart: () => void };

export function ResultPanel({ title, children, onDeal, onRestart, onClose }: ResultProps): VNode {
  return (
    <TablePanel title={title} onClose={onClose}>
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
    </TablePanel>
  );
}

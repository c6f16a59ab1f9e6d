import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import './dialog.css';
import './icon-button.css';
import { Icon } from './icons.tsx';
import { Notices } from './notices.tsx';

const openCount = signal(0);

/** While this holds, a game's keys are off and an action game pauses. */
export const isDialogOpen: ReadonlySignal<boolean> = computed(() => openCount.value > 0);

type DialogProps = { readonly title: string; readonly onClose: () => void; readonly children: ComponentChildren };

/** A modal sheet of paper, open for as long as it is rendered. A child with `autofocus` gets the focus. */
export function Dialog({ title, onClose, children }: DialogProps): VNode {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = element.current!;
    dialog.showModal();
    openCount.value++;
    return () => {
      openCount.value--;
      // Closing, and not just removing, hands the focus back.
      dialog.close();
    };
  }, []);

  return (
    <dialog
      ref={element}
      class="paper dialog"
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A file input's `cancel` bubbles up to here too.
        if (event.target === element.current) onClose();
      }}
      onPointerDown={(event) => {
        if (event.target === element.current) onClose();
      }}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <button class="tool" aria-label="Close" onClick={onClose}>
          <Icon name="close" />
        </button>
      </header>
      {/* Safari scrolls by keys only what can take the focus. */}
      <div class="dialog-body" tabIndex={0}>
        {children}
      </div>
      <Notices />
    </dialog>
  );
}

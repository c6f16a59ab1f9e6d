import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { IconButton } from '../ui/icon-button.tsx';

/** On a phone the tables stand one under another, and the last should not be far down. */
export const tableLength = (): number => (matchMedia('(width < 44rem)').matches ? 5 : 10);

type SheetProps = { readonly title: string; readonly tools?: ComponentChildren; readonly children: ComponentChildren };

export function Sheet({ title, tools, children }: SheetProps): VNode {
  const id = useId();
  return (
    <section class="paper score-sheet" aria-labelledby={id}>
      <header>
        <h2 id={id}>{title}</h2>
        {tools}
      </header>
      {children}
    </section>
  );
}

type StepsProps = {
  readonly unit: 'day' | 'month';
  readonly shown: string;
  readonly isLatest: boolean;
  readonly onStep: (by: -1 | 1) => void;
};

export function DateSteps({ unit, shown, isLatest, onStep }: StepsProps): VNode {
  return (
    <div class="score-days">
      <IconButton isLabelHidden icon="earlier" label={`The ${unit} before`} onPress={() => onStep(-1)} />
      <span aria-live="polite">{shown}</span>
      <IconButton
        isLabelHidden
        icon="later"
        label={`The ${unit} after`}
        isEnabled={!isLatest}
        onPress={() => onStep(1)}
      />
    </div>
  );
}

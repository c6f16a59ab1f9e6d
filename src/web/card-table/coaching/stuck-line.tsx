import type { ComponentChildren, VNode } from 'preact';

/** The children are the ways out. `isLost` is for a game that has been proved so. */
export function StuckLine({
  isLost,
  children,
}: {
  readonly isLost?: boolean;
  readonly children: ComponentChildren;
}): VNode {
  return (
    <p class="hint-line with-buttons">
      {isLost ? (
        <span>No way left from here.</span>
      ) : (
        <span>
          No useful move<span class="if-roomy"> in a whole pass</span>.
        </span>
      )}
      {children}
    </p>
  );
}

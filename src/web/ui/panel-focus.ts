// The keyboard's focus at a panel, which unlike a dialog gets no help from the browser.

/**
 * The `ref` of a panel with a `tabIndex` of -1. It takes the focus, and not its button: a key that was meant for the
 * game must not answer it.
 */
export const takeFocus = (panel: HTMLElement | null): void => panel?.focus({ preventScroll: true });

/** The `ref` of an overlay that may come over anything. All that it lies on is out of reach until it goes. */
export function shieldSiblings(overlay: HTMLElement | null): () => void {
  const covered = [...(overlay?.parentElement?.children ?? [])].filter(
    (each) => each !== overlay && !each.matches('[inert], dialog, [role=status]'),
  );
  for (const each of covered) each.toggleAttribute('inert', true);
  return () => covered.forEach((each) => each.removeAttribute('inert'));
}

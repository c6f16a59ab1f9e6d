import type { ComponentChildren, VNode } from 'preact';

const ICONS = {
  menu: 'M4 7h16M4 12h16M4 17h16',
  back: 'M6 6l12 12M18 6 6 18',
  coach: 'M9 18h6M10 21h4M12 3a6 6 0 0 0-3.6 10.8c.5.5.6 1 .6 1.7h6c0-.7.1-1.2.6-1.7A6 6 0 0 0 12 3',
  play: 'M7 5v14l12-7z',
  pause: 'M8 5v14M16 5v14',
  previous: 'M6 5v14M19 5v14L9 12z',
  next: 'M18 5v14M5 5v14l10-7z',
  friend: 'M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M2.5 20a6.5 6.5 0 0 1 13 0M19 8v6M16 11h6',
  concede: 'M5 21V4h14l-3 4.5 3 4.5H5',
  move: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3',
  replay: 'M4 4v5h5M4.6 9A8 8 0 1 1 4 13M10.5 9.5v5l4-2.5z',
  share: 'M10 14a4 4 0 0 0 5.7 0l3-3A4 4 0 0 0 13 5.3l-1 1M14 10a4 4 0 0 0-5.7 0l-3 3a4 4 0 0 0 5.7 5.7l1-1',
} as const;

/** A click must not take the focus, or Space would press the button again and not shoot. */
export const keepFocus = (event: MouseEvent): void => event.preventDefault();

type ToolProps = {
  readonly label: string;
  /** Takes the label's place where there is room. */
  readonly longLabel?: string;
  readonly onPress: () => void;
  readonly icon?: keyof typeof ICONS;
  readonly isEnabled?: boolean;
  readonly isPressed?: boolean;
  /** Makes it catch a newcomer's eye. */
  readonly isFeatured?: boolean;
  readonly children?: ComponentChildren;
};

export function Tool({
  label,
  longLabel = label,
  onPress,
  icon,
  isEnabled = true,
  isPressed,
  isFeatured = false,
  children,
}: ToolProps): VNode {
  return (
    <button
      class={isFeatured ? 'pool-tool featured' : 'pool-tool'}
      aria-disabled={!isEnabled}
      aria-pressed={isPressed}
      onMouseDown={keepFocus}
      onClick={isEnabled ? onPress : undefined}
    >
      {icon && (
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d={ICONS[icon]} />
        </svg>
      )}
      {children}
      <span class="short">{label}</span>
      <span class="long">{longLabel}</span>
    </button>
  );
}

import type { ComponentChildren, VNode } from 'preact';
import { Icon, type IconName } from '../../../ui/icons.tsx';
import { keepFocus } from '../../../input/keys.ts';

type ToolProps = {
  readonly label: string;
  /** Takes the label's place where there is room. */
  readonly longLabel?: string;
  readonly onPress: () => void;
  readonly icon?: IconName;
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
      {icon && <Icon name={icon} />}
      {children}
      <span class="short">{label}</span>
      <span class="long">{longLabel}</span>
    </button>
  );
}

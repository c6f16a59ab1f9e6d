import type { ComponentChildren, VNode } from 'preact';
import { keepFocus } from '../input/keys.ts';
import './icon-button.css';
import { Icon, type IconName } from './icons.tsx';

type IconButtonProps = {
  readonly label: string;
  /** Takes the label's place where there is room. */
  readonly longLabel?: string;
  /** The label is then only a tooltip, and the name for a screen reader. */
  readonly isLabelHidden?: boolean;
  readonly icon?: IconName;
  readonly onPress: () => void;
  readonly isEnabled?: boolean;
  readonly isPressed?: boolean;
  /** A class of the style sheet. */
  readonly kind?: string;
  /** Stands where the icon would. */
  readonly children?: ComponentChildren;
};

/** A button of a bar. A click leaves the focus, and so the keys, with the game. */
export function IconButton(props: IconButtonProps): VNode {
  const { label, longLabel, isLabelHidden, icon, onPress, isEnabled = true, isPressed, kind = '', children } = props;
  return (
    <button
      class={`tool ${kind}`}
      title={longLabel ?? label}
      aria-label={isLabelHidden ? label : undefined}
      aria-disabled={!isEnabled}
      aria-pressed={isPressed}
      onMouseDown={keepFocus}
      onClick={isEnabled ? onPress : undefined}
    >
      {icon && <Icon name={icon} />}
      {children}
      {!isLabelHidden && <span>{label}</span>}
      {longLabel && <span class="long-label">{longLabel}</span>}
    </button>
  );
}

import type { VNode } from 'preact';
import { Icon, type IconName } from '../../ui/icons.tsx';
import { keepFocus } from '../../input/keys.ts';

type HudButtonProps = { readonly icon: IconName; readonly label: string; readonly onPress: () => void };

export function HudButton({ icon, label, onPress }: HudButtonProps): VNode {
  return (
    <button class="button sheep-hud-button" aria-label={label} title={label} onMouseDown={keepFocus} onClick={onPress}>
      <Icon name={icon} />
    </button>
  );
}

import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { keepFocus, useWindowEvent } from '../../input/keys.ts';
import { isDialogOpen } from '../../ui/dialog.tsx';

export type MenuItem = readonly [name: string, run: () => void];

const openName = signal<string>();
const close = (): void => void (openName.value = undefined);

/** While this holds, no card moves. */
export const isMenuOrDialogOpen: ReadonlySignal<boolean> = computed(
  () => openName.value !== undefined || isDialogOpen.value,
);

/** Lies over the table, so that the click that closes a menu plays nothing. */
export function MenuBackdrop(): VNode | null {
  return openName.value === undefined ? null : (
    <div class="layer menu-backdrop" onMouseDown={keepFocus} onClick={close} />
  );
}

type MenuProps = { readonly name: string; readonly groups: readonly (readonly MenuItem[])[] };

export function Menu({ name, groups }: MenuProps): VNode {
  const isOpen = openName.value === name;
  const box = useRef<HTMLDivElement>(null);
  const buttons = (): HTMLButtonElement[] => [...box.current!.querySelectorAll('button')];

  useLayoutEffect(() => (isOpen ? buttons()[1]?.focus() : undefined), [isOpen]);
  useLayoutEffect(() => close, []);
  useWindowEvent('pointerdown', ({ target }) => {
    if (!(target instanceof Element && target.closest('.menu, .menu-backdrop'))) close();
  });

  function onKeyDown(event: KeyboardEvent): void {
    if (!isOpen) return;
    event.stopPropagation();
    const [opener, ...choices] = buttons();
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step)
      choices.at((choices.findIndex((each) => each === document.activeElement) + step) % choices.length)!.focus();
    if (event.key !== 'Escape' && event.key !== 'Tab') return;
    opener!.focus();
    close();
  }

  function choose(event: MouseEvent, run: () => void): void {
    const isByKeyboard = event.detail === 0;
    if (isByKeyboard) buttons()[0]!.focus();
    close();
    run();
  }

  return (
    <div ref={box} class="menu" onKeyDown={onKeyDown} onMouseDown={keepFocus}>
      <button
        class="tool"
        aria-label={`${name} menu`}
        aria-haspopup="menu"
        aria-expanded={isOpen}
        onClick={() => (openName.value = isOpen ? undefined : name)}
      >
        {name}
      </button>
      {isOpen && (
        <div class="paper" role="menu" aria-label={name}>
          {groups.map((items, group) => (
            <div key={group} role="group">
              {items.map(([label, run], index) => (
                <button
                  key={label}
                  role="menuitem"
                  tabIndex={group + index === 0 ? 0 : -1}
                  onClick={(event) => choose(event, run)}
                >
                  {label}
                </button>
              ))}
            </div>
          ))}
        </div>
      )}
    </div>
  );
}

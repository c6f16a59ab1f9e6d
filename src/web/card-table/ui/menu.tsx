import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { keepFocus, useWindowEvent } from '../../input/keys.ts';

export type MenuItem = readonly [name: string, run: () => void];

export function Menu({ name, items }: { readonly name: string; readonly items: readonly MenuItem[] }): VNode {
  const [isOpen, setIsOpen] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  const buttons = (): HTMLButtonElement[] => [...box.current!.querySelectorAll('button')];

  useLayoutEffect(() => (isOpen ? buttons()[1]?.focus() : undefined), [isOpen]);
  useWindowEvent('pointerdown', ({ target }) => {
    if (!(target instanceof Node && box.current?.contains(target))) setIsOpen(false);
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
    setIsOpen(false);
  }

  function choose(event: MouseEvent, run: () => void): void {
    const isByKeyboard = event.detail === 0;
    if (isByKeyboard) buttons()[0]!.focus();
    setIsOpen(false);
    run();
  }

  return (
    <div ref={box} class="menu" onKeyDown={onKeyDown} onMouseDown={keepFocus}>
      <button
        class="tool"
        aria-label={`${name} menu`}
        aria-haspopup="menu"
        aria-expanded={isOpen}
        onClick={() => setIsOpen(!isOpen)}
      >
        {name}
      </button>
      {isOpen && (
        <div class="paper" role="menu" aria-label={name}>
          {items.map(([label, run]) => (
            <button key={label} role="menuitem" tabIndex={-1} onClick={(event) => choose(event, run)}>
              {label}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

import { useLayoutEffect, useRef } from 'preact/hooks';
import { isDialogOpen } from '../ui/dialog.tsx';
import { namesOfKey } from './key-names.ts';

/** `key` is the same on every layout: see `latinKey`. */
type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'repeat' | 'shiftKey'>;

/** The focus came to where it is by Tab, and nothing has been pressed since. */
let isTabbedTo = false;
let hasGameUsedSpace = false;

function followKeys(event: KeyboardEvent): void {
  const { key, type } = event;
  if (key === 'Tab') isTabbedTo = true;
  else if (key === ' ' ? type === 'keyup' : !/^(Shift|Control|Alt|Meta|CapsLock|Insert)$/.test(key)) isTabbedTo = false;
  if (key !== ' ' || type !== 'keyup') return;
  // Some browsers press a button when Space comes up, whatever became of its way down.
  if (hasGameUsedSpace) event.preventDefault();
  hasGameUsedSpace = false;
}
addEventListener('keydown', followKeys, true);
addEventListener('keyup', followKeys, true);
addEventListener('click', () => (isTabbedTo = false), true);

/** Whether the browser or a focused control has the first claim on this key. */
function isSpokenFor(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || isDialogOpen.peek()) return true;
  const focused = event.target instanceof Element ? event.target : undefined;
  // A slider or a list that is marked so keeps only the keys that the game has no use for.
  if (focused?.matches(':is(input, select, textarea):not([data-passes-keys])')) return true;
  if (!focused?.matches('button, a')) return false;
  // A button keeps the focus once it is used, so that nobody loses their place, but Space is then the game's again.
  return event.key === 'Enter' || (event.key === ' ' && (isTabbedTo || focused.closest('.overlay') !== null));
}

/** Listens on the window for as long as the component is there, always with its latest `listener`. */
export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
  isFirst = false,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const forward = (event: WindowEventMap[Type]): void => latest.current(event);
    addEventListener(type, forward, isFirst);
    return () => removeEventListener(type, forward, isFirst);
  }, [type]);
}

/** A game's own keys. `onKey` returns true for a key that it has used. If `isFirst`, it is asked before others. */
export function useGameKeys(onKey: (press: KeyPress) => boolean, isFirst = false): void {
  useWindowEvent(
    'keydown',
    (event) => {
      if (isSpokenFor(event)) return;
      const { code, repeat, shiftKey } = event;
      if (!namesOfKey(event).some((key) => onKey({ key, code, repeat, shiftKey }))) return;
      event.preventDefault();
      hasGameUsedSpace ||= event.key === ' ';
    },
    isFirst,
  );
}

/** Keys that act once, however long they are held. Each is named in capitals, as "Q" or "ENTER". */
export function useShortcuts(actions: Readonly<Record<string, (() => unknown) | undefined>>, isOn = true): void {
  useGameKeys(({ key, repeat }) => {
    const action = isOn ? actions[key.toUpperCase()] : undefined;
    if (!repeat) action?.();
    return action !== undefined;
  });
}

/** For `onMouseDown`. A button that took the focus would also take the game's next Space or Enter. */
export const keepFocus = (event: Event): void => event.preventDefault();

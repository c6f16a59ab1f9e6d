// The manual: "Quit to DOS immediately. (Boss key !)". A page cannot quit, so the game hides behind a prompt.
import { signal, type ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { latinKey } from '../../input/key-names.ts';
import { useWindowEvent } from '../../input/keys.ts';
import './boss.css';

const PROMPT = 'C:\\WORK>';
const LINES_KEPT = 24;
const LONGEST_COMMAND = 70;

const LISTING = [
  ' Volume in drive C is ACCOUNTS',
  ' Directory of C:\\WORK',
  '',
  '.            <DIR>     02-12-91   9:02a',
  '..           <DIR>     02-12-91   9:02a',
  'BUDGET92 WK1     48211 16-12-91  11:47a',
  'FORECAST WK1     31904 17-12-91   3:15p',
  'MINUTES  DOC     12288 18-12-91  10:05a',
  'STOCK    DBF     96770 19-12-91   4:38p',
  '        6 file(s)     189173 bytes',
  '                    11534336 bytes free',
];
const REPLIES = new Map([
  ['dir', ['', ...LISTING, '']],
  ['ver', ['', 'DOS Version 5.00', '']],
  ['', []],
]);

const hiding = signal(false);
const onReturn = (): void => void (hiding.value = false);

/** While this holds, the game must make no sound and leave the tab's title alone. */
export const isBossNear: ReadonlySignal<boolean> = hiding;

const isTyping = ({ target }: Event): boolean =>
  target instanceof HTMLInputElement && target.type === 'text' && !target.readOnly;

/** It works over any dialog too: the boss does not wait. */
export function useBossKey(onPress: () => void): void {
  useLayoutEffect(() => onReturn, []);
  useWindowEvent('keydown', (event) => {
    const isChord = event.ctrlKey || event.metaKey || event.altKey;
    if (latinKey(event).toLowerCase() !== 'q' || isChord || isTyping(event)) return;
    onPress();
    hiding.value = true;
  });
}

export function DosPrompt(): VNode {
  const element = useRef<HTMLDialogElement>(null);
  const [{ lines, typed }, setScreen] = useState({ lines: [`${PROMPT}dir`, ...REPLIES.get('dir')!], typed: '' });

  useLayoutEffect(() => {
    const [dialog, title] = [element.current!, document.title];
    dialog.showModal();
    document.title = 'Command Prompt';
    return () => {
      dialog.close();
      document.title = title;
    };
  }, []);

  const onKeyDown = (event: KeyboardEvent): void => {
    // The game and its dialogs must hear none of this.
    event.stopPropagation();
    const { ctrlKey, metaKey, repeat } = event;
    const key = latinKey(event);
    const command = typed.trim().toLowerCase();
    if (key === 'Escape' || (key === 'Enter' && ['8ball', 'exit'].includes(command))) {
      event.preventDefault();
      onReturn();
    } else if (key === 'Enter') {
      const reply = REPLIES.get(command) ?? ['Bad command or file name', ''];
      setScreen({ lines: command === 'cls' ? [] : [...lines, PROMPT + typed, ...reply].slice(-LINES_KEPT), typed: '' });
    } else if (key === 'Backspace') {
      setScreen({ lines, typed: typed.slice(0, -1) });
    } else if (key.length === 1 && !ctrlKey && !metaKey && !repeat) {
      setScreen({ lines, typed: (typed + key).slice(0, LONGEST_COMMAND) });
    }
  };

  return (
    <dialog
      ref={element}
      class="dos"
      aria-label="DOS prompt. Esc returns to the game."
      onKeyDown={onKeyDown}
      onCancel={onReturn}
    >
      <pre tabIndex={0}>{[...lines, PROMPT + typed].join('\n')}</pre>
    </dialog>
  );
}

import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { useGamepadButtons } from '../input/gamepads.ts';
import { useGameKeys } from '../input/keys.ts';
import './game-shell.css';

/** For this long after a panel appears, a press is taken to be one too many for the game. */
const SETTLING_MS = 500;

/** By the name of a gamepad's button, which is also the end of an arrow key's name. */
const STEPS: Readonly<Record<string, number>> = { up: -1, left: -1, down: 1, right: 1 };

type PanelProps = {
  /** Its heading, and its name unless it has a `label`. */
  readonly title?: ComponentChildren;
  readonly label?: string;
  /** Classes for the overlay that it lies on. */
  readonly kind?: string;
  /** Its first control gets the focus. Otherwise the panel itself does, and a button must be chosen. */
  readonly focusesFirst?: boolean;
  /** It may come over anything, and puts all that is beside it out of reach. */
  readonly isOverAll?: boolean;
  /** Called for Esc, and for a gamepad's B. */
  readonly onClose?: () => void;
  readonly children: ComponentChildren;
};

function shieldSiblings(overlay: HTMLElement | null): () => void {
  const covered = [...(overlay?.parentElement?.children ?? [])].filter(
    (each) => each !== overlay && !each.matches('[inert], dialog, [role=status]'),
  );
  for (const each of covered) each.toggleAttribute('inert', true);
  return () => covered.forEach((each) => each.removeAttribute('inert'));
}

/** A menu or a result, laid over the game. Unlike a dialog, it leaves the game's bar in reach. */
export function Panel({ title, label, kind = '', focusesFirst, isOverAll, onClose, children }: PanelProps): VNode {
  const panel = useRef<HTMLElement>(null);
  const titleId = useId();
  const opening = useRef<{ readonly at: number; readonly focus: Element | null }>({ at: 0, focus: null });
  const isKeyMeant = useRef(false);
  const isSettling = (): boolean => performance.now() - opening.current.at < SETTLING_MS;

  useLayoutEffect(() => {
    const first = focusesFirst ? panel.current!.querySelector<HTMLElement>('input, button, a') : null;
    if (!panel.current!.matches(':focus-within')) (first ?? panel.current!).focus({ preventScroll: true });
    opening.current = { at: performance.now(), focus: document.activeElement };
  }, []);

  /** A player who has moved the focus, or who is in a field, has seen the panel. */
  function refuseStrayKey(event: KeyboardEvent): void {
    if (event.key !== ' ' && event.key !== 'Enter') return;
    const isUnseen = event.target === opening.current.focus && !(event.target instanceof HTMLInputElement);
    if (event.type === 'keydown' && !event.repeat) isKeyMeant.current = !(isUnseen && isSettling());
    // Some browsers press a button when Space comes up, whatever became of its way down.
    if (event.repeat || !isKeyMeant.current) event.preventDefault();
  }

  function act(name: string): boolean {
    const overlay = panel.current!.parentElement!;
    // One that is covered, or still fading in, cannot be seen.
    if (overlay.closest('[inert]') || overlay.getAnimations().length > 0) return false;
    const buttons = [...overlay.querySelectorAll<HTMLElement>('button:enabled, a, summary')].filter(
      (button) => button.offsetParent,
    );
    const at = buttons.findIndex((button) => button === document.activeElement);
    const step = STEPS[name];
    if (step) buttons.at(at < 0 ? Math.min(step, 0) : (at + step) % buttons.length)?.focus();
    else if (name === 'south' && !isSettling()) buttons[at]?.click();
    else if (onClose && (name === 'escape' || name === 'east')) onClose();
    else return false;
    return true;
  }
  useGameKeys(({ key }) => act(key.toLowerCase().replace('arrow', '')));
  useGamepadButtons(act);

  return (
    <div class={`layer overlay ${kind}`} ref={isOverAll ? shieldSiblings : undefined}>
      <section
        ref={panel}
        class="panel"
        tabIndex={-1}
        aria-label={label}
        aria-labelledby={label ? undefined : titleId}
        onKeyDownCapture={refuseStrayKey}
        onKeyUpCapture={refuseStrayKey}
      >
        {title && <h2 id={titleId}>{title}</h2>}
        {children}
      </section>
    </div>
  );
}

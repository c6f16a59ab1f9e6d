import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { pressFocused, stepFocus } from '../input/focus-steps.ts';
import { useGamepadButtons } from '../input/gamepads.ts';
import { useGameKeys } from '../input/keys.ts';
import { PressGuard, TapRun } from '../input/stray-presses.ts';
import './game-shell.css';

/** For this long after a panel appears, a key is taken to be one too many for the game. */
const SETTLING_MS = 500;
/** Nobody can see a new button and reach it with a finger or the mouse in less than this. */
const REACHING_MS = 350;

const taps = new TapRun();
addEventListener('pointerdown', (event) => taps.add(event, performance.now()), true);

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
  const opening = useRef<{ readonly guard: PressGuard; readonly focus: Element | null }>(null);
  const isKeyMeant = useRef(false);

  useLayoutEffect(() => {
    const first = focusesFirst ? panel.current!.querySelector<HTMLElement>('input, button, a') : null;
    if (!panel.current!.matches(':focus-within')) (first ?? panel.current!).focus({ preventScroll: true });
    opening.current = { guard: new PressGuard(performance.now() + SETTLING_MS), focus: document.activeElement };
    panel.current!.animate({ pointerEvents: ['none', 'none'] }, REACHING_MS);
  }, []);

  /** A player who has moved the focus, or who is in a field, has seen the panel. */
  function admitsPress(): boolean {
    const { guard, focus } = opening.current!;
    return document.activeElement !== focus || focus instanceof HTMLInputElement || guard.admits(performance.now());
  }

  function refuseStrayKey(event: KeyboardEvent): void {
    if (event.key !== ' ' && event.key !== 'Enter') return;
    if (event.type === 'keydown' && !event.repeat) isKeyMeant.current = admitsPress();
    // Some browsers press a button when Space comes up, whatever became of its way down.
    if (event.repeat || !isKeyMeant.current) event.preventDefault();
  }

  function refuseStrayTap(event: MouseEvent): void {
    // A click that a key or a gamepad makes has no count.
    if (event.detail === 0 || !taps.isStrayOn(panel.current!, performance.now())) return;
    event.preventDefault();
    event.stopPropagation();
  }

  function act(name: string): boolean {
    const overlay = panel.current!.parentElement!;
    // One that is covered, or still fading in, cannot be seen.
    if (overlay.closest('[inert]') || overlay.getAnimations().length > 0) return false;
    if (name === 'south' && admitsPress()) pressFocused(overlay);
    else if (onClose && (name === 'escape' || name === 'east')) onClose();
    else return stepFocus(overlay, name);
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
        onClickCapture={refuseStrayTap}
      >
        {title && <h2 id={titleId}>{title}</h2>}
        {children}
      </section>
    </div>
  );
}

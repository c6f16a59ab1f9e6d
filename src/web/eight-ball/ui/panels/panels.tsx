// What is laid over the table: the choice of a colour, and the end of a frame or of a shared game.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { COLOURS, type Colour } from '../../../../games/eight-ball/balls.ts';
import { useGameKeys } from '../../../input/keys.ts';
import { BallIcon } from '../ball-icon.tsx';
import { useGamepadButtons } from '../../input/gamepad.ts';
import type { PoolSeats } from '../../state/seats.ts';

/** The arrow keys, and a gamepad's cross. */
const STEPS = new Map([
  ['ArrowUp', -1],
  ['ArrowLeft', -1],
  ['ArrowDown', 1],
  ['ArrowRight', 1],
  ['up', -1],
  ['left', -1],
  ['down', 1],
  ['right', 1],
]);

const SETTLING_MS = 600;

type PanelProps = { readonly label: string; readonly kind: string; readonly children: ComponentChildren };

/** Its first button has the focus, and the arrows move that along. */
export function Panel({ label, kind, children }: PanelProps): VNode {
  const element = useRef<HTMLElement>(null);
  const buttons = (): HTMLElement[] => [...element.current!.querySelectorAll<HTMLElement>('button, a')];
  useLayoutEffect(() => buttons()[0]?.focus(), []);
  const shownAt = useRef(performance.now());
  // Space also hurries the balls, and one press too many must not answer the panel that follows them.
  const ignoreLateSpace = (event: KeyboardEvent): void => {
    if (event.key === ' ' && performance.now() - shownAt.current < SETTLING_MS) event.preventDefault();
  };
  const moveFocus = (name: string): boolean => {
    const step = STEPS.get(name);
    if (!step) return false;
    const all = buttons();
    all.at((all.findIndex((button) => button === document.activeElement) + step) % all.length)?.focus();
    return true;
  };
  useGameKeys(({ key }) => moveFocus(key));
  useGamepadButtons((name) => {
    if (name === 'south')
      buttons()
        .find((button) => button === document.activeElement)
        ?.click();
    moveFocus(name);
  });
  return (
    <div class={`overlay ${kind}`}>
      <section
        ref={element}
        onKeyUp={ignoreLateSpace}
        class="panel"
        aria-label={label}
        // A key still held from hurrying the shot must not press a button that has only just appeared.
        onKeyDown={(event) => event.repeat && event.preventDefault()}
      >
        {children}
      </section>
    </div>
  );
}

const COLOUR_NAMES: Record<Colour, string> = { red: 'Reds', yellow: 'Yellows' };

/** It stays clear of the cloth as far as it can, because the choice depends on how the balls lie. */
export function ColourChoice({ onChoose }: { readonly onChoose: (colour: Colour) => void }): VNode {
  useGameKeys(({ key }) => {
    const colour = COLOURS.find((each) => each[0] === key.toLowerCase());
    if (colour) onChoose(colour);
    return colour !== undefined;
  });
  return (
    <Panel label="Choose a colour" kind="pool-choice">
      <div class="buttons">
        {COLOURS.map((colour) => (
          <button key={colour} class="button" onClick={() => onChoose(colour)}>
            <BallIcon colour={colour} />
            {COLOUR_NAMES[colour]}
          </button>
        ))}
      </div>
    </Panel>
  );
}

type EndingProps = {
  readonly title: string;
  readonly verdict: string;
  readonly seats: PoolSeats;
  readonly aside: ComponentChildren;
  /** Its buttons. */
  readonly children: ComponentChildren;
};

export function Ending({ title, verdict, seats: [first, second], aside, children }: EndingProps): VNode {
  return (
    <Panel label="End of the frame" kind="pool-ending">
      <h2>{title}</h2>
      <p>{verdict}</p>
      <p class="pool-tally">
        <bdi>{first.name}</bdi>{' '}
        <strong>
          {first.framesWon} – {second.framesWon}
        </strong>{' '}
        <bdi>{second.name}</bdi>
      </p>
      <div class="buttons">{children}</div>
      <p class="pool-aside">{aside}</p>
    </Panel>
  );
}

type SharedEndingProps = {
  readonly onAgain: () => void;
  /** Undefined if there was no shot. */
  readonly onSlowly: (() => void) | undefined;
  readonly onTry: () => void;
  readonly onLeave: () => void;
};

export function SharedEnding({ onAgain, onSlowly, onTry, onLeave }: SharedEndingProps): VNode {
  return (
    <Panel label="End of the replay" kind="pool-shared">
      <div class="buttons">
        <button class="button" onClick={onAgain}>
          Watch again
        </button>
        {onSlowly && (
          <button class="button" onClick={onSlowly}>
            Slow motion
          </button>
        )}
        <button class="button primary" onClick={onTry}>
          Try this shot
        </button>
        <button class="button" onClick={onLeave}>
          Go to my game
        </button>
      </div>
    </Panel>
  );
}

import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import './trouble.css';
import { reloadWithNewestVersion } from './updates.ts';

type TroubleProps = {
  readonly heading: string;
  readonly sentence: string;
  readonly retry: () => void;
  readonly children?: ComponentChildren;
};

export function RetryButtons({ retry }: Pick<TroubleProps, 'retry'>): VNode {
  return (
    <div class="buttons">
      <button class="button primary" onClick={retry}>
        Try again
      </button>
      <a class="button" href="#/">
        All games
      </a>
    </div>
  );
}

/** The screen in place of a game that cannot go on. */
export function Trouble({ heading, sentence, retry, children }: TroubleProps): VNode {
  const top = useRef<HTMLHeadingElement>(null);
  // Not a button, since the player may still be pressing the game's keys.
  useLayoutEffect(() => top.current!.focus(), []);
  return (
    <main class="interlude trouble">
      <h1 ref={top} tabIndex={-1}>
        {heading}
      </h1>
      <p role="alert">{sentence}</p>
      <RetryButtons retry={retry} />
      {children}
    </main>
  );
}

/** A browser never asks twice for a script that failed, and the host may have a new version, so this takes a reload. */
export function LoadFailure({ title }: { readonly title: string }): VNode {
  return (
    <Trouble
      heading="Disk not ready"
      sentence={`${title} could not be loaded. Either the connection is down, or Coverdisk has been updated since this page was opened.`}
      retry={() => void reloadWithNewestVersion()}
    />
  );
}

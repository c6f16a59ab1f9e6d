// Trouble outside the game itself: a bad link, a bad file, full storage. One notice shows at a time, the newest first,
// in a strip for which the page makes room.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Result } from '../../core/result.ts';
import './icon-button.css';
import { Icon } from './icons.tsx';

const GLANCE_MS = 3000;
const MS_A_LETTER = 60;
/** The topic of an answer to what the player has just done. */
const LAST_ACTION = 'action';

type Notice = {
  readonly topic: string;
  readonly sentence: string;
  readonly isLoss: boolean;
  /** How many dialogs were open. It shows in the innermost, since that hides the rest. */
  readonly depth: number;
};

const notices = signal<readonly Notice[]>([]);
let [strips, screensLeft] = [0, 0];

const others = (topic: string): Notice[] => notices.peek().filter((each) => each.topic !== topic);

function show(notice: Omit<Notice, 'depth'>): void {
  notices.value = [{ ...notice, depth: Math.max(0, strips - 1) }, ...others(notice.topic)];
}

/** Takes the place of any notice on its topic. It ends with its screen, or when the player has read it and plays on. */
export const notify = (sentence: string, topic = LAST_ACTION): void => show({ topic, sentence, isLoss: false });

/** Tells of lost or unsaved data. It stays, on any screen, until it is dismissed or withdrawn. Its sentence is its topic. */
export const warnOfLoss = (sentence: string): void => show({ topic: sentence, sentence, isLoss: true });

/** For when the cause has gone. */
export function withdrawNotice(topic: string): void {
  if (notices.peek().some((each) => each.topic === topic)) notices.value = others(topic);
}

/** Shows a refusal, unless the player has left the screen by then. A success withdraws the last one. */
export async function notifyIfRefused<R extends Result<unknown>>(pending: Promise<R>, topic = LAST_ACTION): Promise<R> {
  const asked = screensLeft;
  const answer = await pending;
  if (asked !== screensLeft) return answer;
  if (answer.ok) withdrawNotice(topic);
  else notify(answer.why, topic);
  return answer;
}

export function endScreenNotices(): void {
  screensLeft++;
  notices.value = notices.peek().filter(({ isLoss }) => isLoss);
}

/** It waits for the end of a press, so that the table never changes its size under a drag. */
function endOnceRead({ topic, sentence }: Notice, strip: Element): () => void {
  const readAt = performance.now() + GLANCE_MS + MS_A_LETTER * sentence.length;
  const listening = new AbortController();
  const end = (event: Event): void => {
    if (performance.now() >= readAt && !event.composedPath().includes(strip)) withdrawNotice(topic);
  };
  for (const type of ['click', 'keyup', 'touchend']) addEventListener(type, end, { signal: listening.signal });
  return () => listening.abort();
}

/** The page has one, and so has each dialog. */
export function Notices(): VNode {
  const strip = useRef<HTMLDivElement>(null);
  const [depth, setDepth] = useState<number>();
  const [notice, ...waiting] = notices.value.filter((each) => each.depth === depth);

  useLayoutEffect(() => {
    setDepth(strips++);
    return () => {
      const top = --strips - 1;
      notices.value = notices.peek().map((each) => (each.depth > top ? { ...each, depth: top } : each));
    };
  }, []);
  useLayoutEffect(() => (notice?.isLoss === false ? endOnceRead(notice, strip.current!) : undefined), [notice]);
  useLayoutEffect(() => {
    if (depth !== 0) return undefined;
    const makeRoom = (): void =>
      document.documentElement.style.setProperty('--notice-height', `${strip.current!.offsetHeight}px`);
    makeRoom();
    // A turned phone or a translation changes the number of lines.
    const observer = new ResizeObserver(() => requestAnimationFrame(makeRoom));
    observer.observe(strip.current!);
    return () => observer.disconnect();
  }, [depth, notice]);

  return (
    <div ref={strip} class="notices" role="log" aria-label="Notices">
      {notice && (
        <div key={notice.sentence} class="paper notice" data-loss={notice.isLoss || undefined}>
          <p tabIndex={0}>{notice.sentence}</p>
          {waiting.length > 0 && <strong>{waiting.length} more</strong>}
          <button
            class="tool"
            aria-label="Dismiss"
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => withdrawNotice(notice.topic)}
          >
            <Icon name="close" />
          </button>
        </div>
      )}
    </div>
  );
}

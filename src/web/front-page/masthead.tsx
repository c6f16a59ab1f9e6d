import { computed, type ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { mastheadAnswer } from '../../protocol/masthead.ts';
import { fetchFromServer } from '../app/server.ts';
import { keptSignal } from '../storage/storage.ts';
import './masthead.css';
import { useReturns } from './use-returns.ts';

/** What the server last said, which shows at once, and offline. */
const lastKnown = keptSignal({
  key: 'masthead',
  label: "note of the arcade's name and news",
  schema: mastheadAnswer,
  fallback: { name: '', news: '' },
  merge: (here) => here,
});

export const arcadeName: ReadonlySignal<string> = computed(() => lastKnown.value.name || 'Coverdisk');

async function askHost(): Promise<void> {
  const { data } = mastheadAnswer.safeParse(await fetchFromServer('masthead'));
  const { name, news } = lastKnown.peek();
  if (data && (data.name !== name || data.news !== news)) lastKnown.value = data;
}

export function Masthead({ today }: { readonly today: string }): VNode {
  useEffect(() => void askHost(), [useReturns(), today]);
  const { name, news } = lastKnown.value;
  return (
    <header class="masthead">
      <p class="strapline">
        <span>{name ? 'From Coverdisk' : 'Free with this issue'}</span>
        <span>4 complete games</span>
      </p>
      <h1 dir="auto" translate={false} style={{ '--letters': Math.max(9, name.length) }}>
        {arcadeName.value}
      </h1>
      <p class="standfirst">Shareware classics, brought back whole. Pick a disk and play.</p>
      {news && (
        <p class="host-news">
          <b>News</b> <bdi>{news}</bdi>
        </p>
      )}
    </header>
  );
}

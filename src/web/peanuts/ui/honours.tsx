// The door's PERFECT.SCR and HIGHEST.SCR, for this browser.
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import * as z from 'zod/mini';
import { PERFECT_SCORE } from '../../../games/peanuts/game.ts';
import type { Dealt } from '../../card-table/dealing/dealer.ts';
import { playerName } from '../../ui/forms/player-name.tsx';
import { keptSignal } from '../../storage/storage.ts';

const honour = z.object({ name: z.string(), score: z.number(), date: z.string() });
type Honour = z.infer<typeof honour>;
type HeldHonours = { readonly perfect?: Honour; readonly highest?: Honour };

/** The latest perfect game, and the first to reach the highest score. */
function merge(here: HeldHonours, incoming: HeldHonours): HeldHonours {
  const oldestFirst = (kind: keyof HeldHonours): Honour[] =>
    [here, incoming].flatMap((held) => held[kind] ?? []).sort((a, b) => a.date.localeCompare(b.date));
  return {
    perfect: oldestFirst('perfect').at(-1),
    highest: oldestFirst('highest').sort((a, b) => b.score - a.score)[0],
  };
}

const honours = keptSignal({
  key: 'peanuts.honours',
  label: 'best Peanuts! scores',
  schema: z.object({ perfect: z.optional(honour), highest: z.optional(honour) }),
  fallback: {},
  merge,
});

/** The first to reach a score under 52 keeps it. */
export function noteHonour(score: number): void {
  const entry = { name: playerName.peek(), score, date: new Date().toISOString() };
  const held = honours.peek();
  if (score === PERFECT_SCORE) honours.value = { ...held, perfect: entry };
  else if (score > (held.highest?.score ?? 0)) honours.value = { ...held, highest: entry };
}

/** Only a game against the clock counts. */
export function useHonours({ session, isTimed }: Dealt<unknown>): void {
  useLayoutEffect(
    () => session.subscribe(({ view: { status, score } }) => isTimed && status === 'finished' && noteHonour(score)),
    [session],
  );
}

function holder(entry: Honour | undefined): string {
  if (!entry) return 'none yet';
  const day = new Date(entry.date).toLocaleDateString('en-GB', { dateStyle: 'medium' });
  return `${entry.score}${entry.name && ` by ${entry.name}`}, on ${day}`;
}

export function Honours(): VNode {
  const { perfect, highest } = honours.value;
  return (
    <p class="honours">
      Latest perfect game: <strong>{holder(perfect)}</strong>
      <br />
      Highest score under {PERFECT_SCORE}: <strong>{holder(highest)}</strong>
    </p>
  );
}

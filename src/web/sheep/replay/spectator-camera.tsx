// Whom an onlooker follows: one seat, all at once, or the whole field from above.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useShortcuts } from '../../input/keys.ts';
import type { CameraName } from '../../../games/sheep/ini.ts';
import { List } from '../../ui/forms/fields.tsx';

type SpectatorCamera = { readonly watched: readonly number[]; readonly camera: CameraName; readonly picker: VNode };

/** While `hasKeys`, the digits choose a seat. */
export function useSpectatorCamera(
  label: string,
  names: readonly string[],
  first: number,
  hasKeys = true,
): SpectatorCamera {
  /** A player's number, "all" or "overhead". */
  const [choice, setChoice] = useState(String(first));
  useShortcuts(Object.fromEntries(names.map((_, player) => [player + 1, () => setChoice(String(player))])), hasKeys);
  const choices = names.map((name, player): [string, string] => [String(player), name]);
  if (names.length > 1) choices.push(['all', 'Every seat']);
  choices.push(['overhead', 'Overhead']);
  const picker = <List data-passes-keys aria-label={label} value={choice} choices={choices} onChange={setChoice} />;
  const watched = Number.isNaN(Number(choice)) ? [...names.keys()] : [Number(choice)];
  return { watched, camera: choice === 'overhead' ? 'overhead' : 'chase', picker };
}

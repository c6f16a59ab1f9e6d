// Whom an onlooker follows: one seat, all at once, or the whole field from above.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useShortcuts } from '../../input/keys.ts';
import type { CameraName } from '../draw/picture.ts';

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
  const picker = (
    <select
      class="list"
      data-passes-keys
      aria-label={label}
      value={choice}
      onChange={({ currentTarget }) => setChoice(currentTarget.value)}
    >
      {names.map((name, player) => (
        <option key={player} value={player}>
          {name}
        </option>
      ))}
      {names.length > 1 && <option value="all">Every seat</option>}
      <option value="overhead">Overhead</option>
    </select>
  );
  const watched = Number.isNaN(Number(choice)) ? [...names.keys()] : [Number(choice)];
  return { watched, camera: choice === 'overhead' ? 'overhead' : 'chase', picker };
}

// Whom an onlooker follows: one seat, all at once, or the whole field from above.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useGameKeys } from '../../input/keys.ts';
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
  useGameKeys(({ key }) => {
    const isSeat = hasKeys && names.some((_, player) => key === String(player + 1));
    if (isSeat) setChoice(String(Number(key) - 1));
    return isSeat;
  });
  const picker = (
    <select
      class="sheep-select"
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

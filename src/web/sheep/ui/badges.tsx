// The small pictures that stand for a craft, an animal and a set of keys.
import type { VNode } from 'preact';
import { ACTIONS, type KeySet } from '../../../games/sheep/keys.ts';
import type { Animal } from '../../../games/sheep/scoring.ts';
import { ANIMAL_ADDRESSES } from '../../ui/animals.tsx';
import { keyName } from '../input/key-names.ts';
import { PLAYER_COLOURS, type PlayerColour } from '../draw/player-colours.ts';

export const CraftBadge = ({ player }: { readonly player: number }): VNode => (
  <HullBadge {...PLAYER_COLOURS[player]!} />
);

export function HullBadge({ colour, shade, hull }: PlayerColour): VNode {
  const half = (side: number): string => hull.map(([ahead, aside]) => `${aside * side},${-ahead}`).join(' ');
  return (
    <svg class="sheep-badge" viewBox="-0.58 -0.66 1.16 1.16" aria-hidden="true">
      <polygon points={half(-1)} fill={colour} />
      <polygon points={half(1)} fill={shade} />
      <polygon points="0,-0.24 0.11,0 0,0.17 -0.11,0" fill="#14204a" />
    </svg>
  );
}

export function AnimalBadge({ animal }: { readonly animal: Animal }): VNode {
  return <img class="sheep-badge" src={ANIMAL_ADDRESSES[animal]} alt="" />;
}

/** The four keys, laid out as arrow keys are. */
export function KeyCluster({ keys }: { readonly keys: KeySet }): VNode {
  const hasLongName = ACTIONS.some((action) => keyName(keys[action]).length > 1);
  const label = ACTIONS.map((action) => `${action} ${keyName(keys[action])}`).join(', ');
  return (
    <span class={hasLongName ? 'sheep-keys long' : 'sheep-keys'} role="img" aria-label={label}>
      {ACTIONS.map((action) => (
        <kbd key={action}>{keyName(keys[action])}</kbd>
      ))}
    </span>
  );
}

// Calls back a player who is looking at another tab.
import { useLayoutEffect, useState } from 'preact/hooks';
import { playSound, type Sound } from '../../audio/sound.ts';
import { isBossNear } from '../ui/boss.tsx';

const CHIME: Sound = [0.7, 0, 660, 0.01, 0.12, 0.35, 0, 1, 0, 0, 220, 0.12];

/** While there is a `call` and the tab is hidden, its title starts with that. It chimes once. */
export function useTurnAlert(call: string | undefined): void {
  const [isHidden, setHidden] = useState(document.hidden);
  useLayoutEffect(() => {
    const look = (): void => setHidden(document.hidden);
    document.addEventListener('visibilitychange', look);
    return () => document.removeEventListener('visibilitychange', look);
  }, []);

  const shown = isHidden && !isBossNear.value ? call : undefined;
  useLayoutEffect(() => {
    if (!shown) return undefined;
    const { title } = document;
    document.title = `● ${shown} · ${title}`;
    playSound(CHIME);
    return () => void (document.title = title);
  }, [shown]);
}

import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { allowsMotion } from './motion.ts';

const COUNT_MS = 450;
/** Nobody reads faster, and each step lays out and paints the page, which takes time from a game's redraw. */
const STEP_MS = 65;

/** A number that counts to each new value. It starts at `from`, if that is given. */
export function CountUp({ value, from = value }: { readonly value: number; readonly from?: number }): VNode {
  const [shown, setShown] = useState(from);
  useEffect(() => {
    const [start, startedAt] = [shown, performance.now()];
    let timer = setTimeout(function count(): void {
      const share = allowsMotion() ? Math.min(1, (performance.now() - startedAt) / COUNT_MS) : 1;
      // Rounding toward the goal shows a change of one at once.
      setShown((value > start ? Math.ceil : Math.floor)(start + (value - start) * share));
      if (share < 1) timer = setTimeout(count, STEP_MS);
    });
    return () => clearTimeout(timer);
  }, [value]);
  return <>{shown}</>;
}

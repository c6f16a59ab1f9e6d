import { useEffect, useState } from 'preact/hooks';
import { useReturns } from './use-returns.ts';

const MINUTE_MS = 60_000;

/** The time, anew as each minute begins. One timer until midnight would be late after a sleep, or a change of clock. */
export function useNow(): number {
  const [ticks, setTicks] = useState(0);
  useReturns();
  useEffect(() => {
    const timer = setTimeout(() => setTicks(ticks + 1), MINUTE_MS - (Date.now() % MINUTE_MS));
    return () => clearTimeout(timer);
  }, [ticks]);
  return Date.now();
}

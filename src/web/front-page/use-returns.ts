import { useEffect, useState } from 'preact/hooks';

/** Counts the times that the page has been shown again, or has got its connection back. What it shows may be stale then. */
export function useReturns(): number {
  const [returns, setReturns] = useState(0);
  useEffect(() => {
    function count(): void {
      if (!document.hidden) setReturns((before) => before + 1);
    }
    document.addEventListener('visibilitychange', count);
    addEventListener('online', count);
    return () => {
      document.removeEventListener('visibilitychange', count);
      removeEventListener('online', count);
    };
  }, []);
  return returns;
}

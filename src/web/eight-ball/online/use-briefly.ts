import { useEffect, useState } from 'preact/hooks';

const READING_MS = 6000;

/** Gives `text` for a few seconds after each change, and then nothing. */
export function useBriefly(text: string | undefined): string | undefined {
  const [shown, setShown] = useState<string>();
  useEffect(() => {
    setShown(text);
    const timer = setTimeout(() => setShown(undefined), READING_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return shown;
}

import { useWindowEvent } from '../../input/keys.ts';

/**
 * Calls `onRelease` with each key that comes up, and with none when every key must count as up. That is when the focus
 * leaves, and at the Command key, since macOS reports no other key's release while it is down.
 */
export function useKeyReleases(onRelease: (code?: string) => void): void {
  useWindowEvent('keydown', ({ key }) => key === 'Meta' && onRelease());
  useWindowEvent('keyup', ({ key, code }) => onRelease(key === 'Meta' ? undefined : code));
  useWindowEvent('blur', () => onRelease());
}

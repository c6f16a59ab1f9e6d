import type { Key } from '../ansi/keys.ts';

export type Speaker = 'sysop' | 'caller';

/** More than a window holds. */
const KEPT_CHARS = 1000;

/** What each of the two has typed. Each has a window of their own, so both can type at once. */
export class Chat {
  readonly said: Record<Speaker, string> = { sysop: '', caller: '' };

  type(speaker: Speaker, key: Key, text: string): void {
    const chars = [...this.said[speaker]];
    if (key === 'backspace') chars.pop();
    else chars.push(key === 'enter' ? '\n' : text);
    this.said[speaker] = chars.slice(chars.length > 2 * KEPT_CHARS ? -KEPT_CHARS : 0).join('');
  }
}

import { expect, test } from 'vitest';
import { refusalFor } from '../../../core/testing/refusal.ts';
import { DEFAULT_KEYS } from '../../../games/sheep/keys.ts';
import { rebound } from './binding.ts';

const bind = (code: string) => rebound(DEFAULT_KEYS, 0, 'left', code, (name) => name);

test('a free key is taken, and changes nothing else', () => {
  expect(bind('Space')).toEqual({ ok: true, value: DEFAULT_KEYS.with(0, { ...DEFAULT_KEYS[0]!, left: 'Space' }) });
  expect(bind('KeyA')).toEqual({ ok: true, value: DEFAULT_KEYS });
});

test.each([
  ['ArrowUp', /ArrowUp.*Player 2.*thrust/],
  ['KeyD', /KeyD.*Player 1.*right/],
  ['Enter', 'belongs to the menus'],
  ['', 'belongs to the menus'],
])('the key %j is refused', (code, why) => {
  expect(bind(code)).toEqual(refusalFor(why));
});

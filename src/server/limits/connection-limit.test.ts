import { expect, test } from 'vitest';
import { refuse, unwrap } from '../../core/result.ts';
import { Allowance } from './token-bucket.ts';
import { Crowd, networkOf } from './connection-limit.ts';

test('an address is refused beyond its share, until it frees a place', () => {
  const crowd = new Crowd({ what: 'rooms', fromOneAddress: 2, inAll: 12 });
  const free = unwrap(crowd.admit('192.0.2.1'));
  crowd.admit('::ffff:192.0.2.1');
  expect(crowd.admit('192.0.2.1')).toEqual(
    refuse('Your address has 2 rooms open, which is the most that this server allows.'),
  );
  free();
  free();
  expect([crowd.admit('192.0.2.1').ok, crowd.admit('192.0.2.1').ok]).toEqual([true, false]);
});

test('a heavy place counts for its weight in the whole', () => {
  const crowd = new Crowd({ what: 'rooms', fromOneAddress: 5, inAll: 12 });
  crowd.admit('192.0.2.1', 10);
  expect(crowd.admit('192.0.2.2', 10)).toEqual(
    refuse('This server has no space for more rooms. Try again in a minute.'),
  );
  expect(crowd.admit('192.0.2.2').ok).toBe(true);
});

test('the addresses of one IPv6 network count as one', () => {
  expect(networkOf('2001:db8::1')).toBe(networkOf('2001:0DB8:0:0:ffff::2'));
  expect(networkOf('2001:db8::1')).not.toBe(networkOf('2001:db8:0:1::1'));
});

test('an allowance takes a burst, and then only its rate', () => {
  const allowance = new Allowance(10, 30);
  expect([allowance.spend(30, 0), allowance.spend(1, 0), allowance.spend(5, 500)]).toEqual([true, false, true]);
  expect([allowance.spend(31, 60_000), allowance.spend(30, 60_000)]).toEqual([false, true]);
});

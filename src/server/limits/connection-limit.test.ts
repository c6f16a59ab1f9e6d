import { expect, test } from 'vitest';
import { unwrap } from '../../core/result.ts';
import { refusalFor } from '../../core/testing/refusal.ts';
import { TokenBucket } from './token-bucket.ts';
import { RateLimit, ConnectionLimit, networkOf } from './connection-limit.ts';

test('an address is refused beyond its share, until it frees a place', () => {
  const limit = new ConnectionLimit({ what: 'rooms', fromOneAddress: 2, inAll: 12 });
  const free = unwrap(limit.admit('192.0.2.1'));
  limit.admit('::ffff:192.0.2.1');
  expect(limit.admit('192.0.2.1')).toEqual(refusalFor(/address.* rooms/));
  free();
  free();
  expect([limit.admit('192.0.2.1').ok, limit.admit('192.0.2.1').ok]).toEqual([true, false]);
});

test('a heavy place counts for its weight in the whole', () => {
  const limit = new ConnectionLimit({ what: 'rooms', fromOneAddress: 5, inAll: 12 });
  limit.admit('192.0.2.1', 10);
  expect(limit.admit('192.0.2.2', 10)).toEqual(refusalFor('no space for more rooms'));
  expect(limit.admit('192.0.2.2').ok).toBe(true);
});

test("and in its address's share, where a first one always fits", () => {
  const limit = new ConnectionLimit({ what: 'rooms', fromOneAddress: 5, inAll: 100 });
  const free = unwrap(limit.admit('192.0.2.1', 10));
  expect(limit.admit('192.0.2.1').ok).toBe(false);
  free();
  expect([1, 4, 1].map((weight) => limit.admit('192.0.2.1', weight).ok)).toEqual([true, true, false]);
});

test('the addresses of one IPv6 network count as one', () => {
  expect(networkOf('2001:db8::1')).toBe(networkOf('2001:0DB8:0:0:ffff::2'));
  expect(networkOf('2001:db8::1')).not.toBe(networkOf('2001:db8:0:1::1'));
});

test('an allowance takes a burst, and then only its rate', () => {
  const allowance = new TokenBucket(10, 30);
  expect([allowance.spend(30, 0), allowance.spend(1, 0), allowance.spend(5, 500)]).toEqual([true, false, true]);
  expect([allowance.spend(31, 60_000), allowance.spend(30, 60_000)]).toEqual([false, true]);
});

test('a rate counts what each address was allowed in the last while', () => {
  const rate = new RateLimit({ what: 'calls', fromOneAddress: 2, inAll: 10 }, 1000);
  const allowed = [0, 600, 999, 1000, 1599, 1600].filter((now) => rate.allows('192.0.2.1', now));
  expect([allowed, rate.allows('192.0.2.2', 1600)]).toEqual([[0, 600, 1000, 1600], true]);
});

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../host/testing/scratch-folder.ts';
import { comDevice, deviceAt, readAddress, readPort } from './open.ts';

test('the PORT argument names a FOSSIL port or a base address, in any letter case', () => {
  expect(['PORT:F:1', 'port:03e8:5', 'PORT:03E8'].map(readPort)).toMatchObject([
    { value: { kind: 'fossil' } },
    { value: { kind: 'address', address: '03E8' } },
    { ok: false },
  ]);
});

test.skipIf(process.platform === 'win32')('COM1 to COM4 are the first four serial devices', () => {
  expect([1, 4].map(comDevice)).toEqual(['/dev/ttyS0', '/dev/ttyS3']);
});

test('a base address gives the device that the system lists there, unless no chip answers', () => {
  const list = scratchFolder().path;
  mkdirSync(join(list, 'tty0'));
  for (const [name, port, type] of [
    ['ttyS2', '0x3E8', 4],
    ['ttyS3', '0x2E8', 0],
    ['ttyS4', '0x0', 4],
  ] as const) {
    mkdirSync(join(list, name));
    writeFileSync(join(list, name, 'port'), `${port}\n`);
    writeFileSync(join(list, name, 'type'), `${type}\n`);
  }
  expect(deviceAt('03E8', list)).toEqual({ ok: true, value: '/dev/ttyS2' });
  for (const address of ['02E8', '03F8', '0000']) {
    expect(deviceAt(address, list)).toMatchObject({ why: expect.stringContaining('--serial') });
  }
});

test('an address is a host and a port, with IPv6 in brackets', () => {
  expect(['localhost:23', '[::1]:65535'].map(readAddress)).toMatchObject([
    { value: { host: 'localhost', port: 23 } },
    { value: { host: '::1', port: 65535 } },
  ]);
  expect(['localhost', ':23', 'a:0', 'a:65536', '::1:23'].filter((text) => readAddress(text).ok)).toEqual([]);
});

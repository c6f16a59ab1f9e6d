import { chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ssh2 from 'ssh2';
import { expect, onTestFinished, test, vi } from 'vitest';
import { unwrap } from '../../../core/result.ts';
import { scratchFolder } from '../../../host/testing/scratch-folder.ts';
import { HOST_KEY_FILE, hostKeyIn } from './host-key.ts';

function emptyFolder() {
  const folder = scratchFolder().path;
  return { folder, path: join(folder, HOST_KEY_FILE) };
}

test('the key is made once, and only its owner may read it, even after a careless copy', () => {
  const { folder, path } = emptyFolder();
  const key = unwrap(hostKeyIn(folder));
  expect([readdirSync(folder), statSync(path).mode & 0o777]).toEqual([[HOST_KEY_FILE], 0o600]);
  chmodSync(path, 0o644);
  expect(unwrap(hostKeyIn(folder)).getPublicSSH()).toEqual(key.getPublicSSH());
  expect(statSync(path).mode & 0o777).toBe(0o600);
});

test('a new key that does not parse is never saved', () => {
  const generate = vi.spyOn(ssh2.utils, 'generateKeyPairSync').mockReturnValueOnce({ private: 'junk', public: '' });
  onTestFinished(() => generate.mockRestore());
  expect(unwrap(hostKeyIn(emptyFolder().folder)).type).toBe('ssh-ed25519');
  expect(generate.mock.calls.length).toBeGreaterThan(1);
});

test.for(['', 'junk', ssh2.utils.generateKeyPairSync('ecdsa', { bits: 256 }).public])(
  'a file that is no private key is named, and left as it is (%#)',
  (text) => {
    const { folder, path } = emptyFolder();
    writeFileSync(path, text);
    expect(hostKeyIn(folder)).toMatchObject({ ok: false, why: expect.stringMatching(/ssh_host_key.*damaged/) });
    expect(readFileSync(path, 'utf8')).toBe(text);
  },
);

test('a folder that takes no file is a refusal', () => {
  const missing = join(emptyFolder().folder, 'missing');
  expect(hostKeyIn(missing)).toMatchObject({ ok: false, why: expect.stringContaining('cannot be saved') });
});

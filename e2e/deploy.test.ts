// deploy/nginx.conf in a real nginx, with only its addresses and folders changed.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { request } from 'node:https';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { scratchFolder } from '../src/host/testing/scratch-folder.ts';
import { startServer } from './support/product.ts';
import { needProgram } from './support/programs.ts';
import { freePort, service } from './support/services.ts';

test('nginx redirects plain HTTP, passes rooms on, and tells IPv4 from IPv6 visitors', async (context) => {
  const nginx = needProgram(context, ['nginx', '../sbin/nginx'], 'nginx-light');
  const { path, write } = scratchFolder();
  // Its workers give up root.
  chmodSync(path, 0o755);
  for (const folder of ['archive', 'live/coverdisk', 'www/.well-known/acme-challenge'])
    mkdirSync(join(path, folder), { recursive: true });
  const files = ['-out', join(path, 'archive/fullchain.pem'), '-keyout', join(path, 'archive/privkey.pem')];
  const subject = ['-subj', '/CN=arcade.test', '-addext', 'subjectAltName=DNS:arcade.test'];
  execFileSync(
    needProgram(context, ['openssl'], 'openssl'),
    ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', ...subject, ...files],
    { stdio: 'ignore' },
  );
  for (const name of ['fullchain.pem', 'privkey.pem'])
    symlinkSync(`../../archive/${name}`, join(path, 'live/coverdisk', name));
  write('www/.well-known/acme-challenge/token', 'proof');

  const { url } = await startServer(['--trust-proxy', '--per-address', '1']);
  const [plain, secure, stopped] = [await freePort(), await freePort(), await freePort()];
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${path}/${kind};`,
  );
  const config = readFileSync('deploy/nginx.conf', 'utf8')
    .replace(
      /listen (\[::\]:)?(\d+)/g,
      (_, six, port) => `listen ${six ? '[::1]' : '127.0.0.1'}:${port === '80' ? plain : secure}`,
    )
    .replace('one:1993', `127.0.0.1:${stopped}`)
    .replace('two:1993', new URL(url).host)
    .replaceAll('/etc/letsencrypt', path)
    .replace('/var/www/certbot', join(path, 'www'))
    .replace('http {', `http { ${temporary.join(' ')}`);
  const flags = [
    '-e',
    'stderr',
    '-c',
    write('nginx.conf', config),
    '-g',
    `daemon off; error_log stderr notice; pid ${path}/pid;`,
  ];
  const proxy = service({
    command: [nginx, flags],
    logsTo: 'stderr',
    readyWords: /start worker process/,
    stopsOn: 'SIGTERM',
  });
  onTestFinished(proxy.stop);
  await proxy.start();

  const moved = await fetch(`http://[::1]:${plain}/?a=1`, { redirect: 'manual' });
  expect([moved.status, moved.headers.get('location')]).toEqual([301, 'https://[::1]/?a=1']);
  expect(await (await fetch(`http://127.0.0.1:${plain}/.well-known/acme-challenge/token`)).text()).toBe('proof');

  const tls = { ca: readFileSync(join(path, 'archive/fullchain.pem')), servername: 'arcade.test' };
  const { version } = await (await fetch(`${url}api/online`)).json();
  async function post(host: string, route: string, fields: object) {
    const headers = {
      'content-type': 'application/json',
      'x-forwarded-for': `192.0.2.${Math.ceil(250 * Math.random())}`,
    };
    const asked = request({ ...tls, host, port: secure, path: `/api/${route}`, method: 'POST', headers });
    const [response] = await once(
      asked.end(JSON.stringify({ version, token: 'a'.repeat(32), kind: 'sheep', ...fields })),
      'response',
    );
    return { status: response.statusCode, body: (await json(response)) as Record<string, string> };
  }
  const opened = [
    await post('127.0.0.1', 'rooms', {}),
    await post('127.0.0.1', 'rooms', {}),
    await post('::1', 'rooms', {}),
  ];
  expect(opened.map(({ status }) => status)).toEqual([200, 503, 200]);

  const { processId, roomId, sessionId } = (await post('::1', `rooms/${opened[2]!.body.code}`, { name: 'Ada' })).body;
  const socket = new WebSocket(`wss://[::1]:${secure}/${processId}/${roomId}?sessionId=${sessionId}`, tls);
  const [greeting] = await once(socket, 'message');
  expect(greeting.length).toBeGreaterThan(0);
  socket.terminate();
});

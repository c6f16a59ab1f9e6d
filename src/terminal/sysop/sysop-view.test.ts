import { expect, test } from 'vitest';
import { startCall, startGame } from '../testing/test-call.ts';

const [F5, F8, F9, F10, ALT_H] = ['\x1b[15~', '\x1b[19~', '\x1b[20~', '\x1b[21~', '\x1bh'];
const trimmed = (text: string) => text.replace(/ +$/gm, '');

test("the sysop sees the caller's screen over a status line, which Alt-H switches", async () => {
  const call = await startGame({ secondsLeft: 2700 });
  const sysopView = await call.attach();
  await sysopView.act(() => void call.type('BS'));
  expect(trimmed(sysopView.screen.rows.slice(0, 24).join('\n'))).toBe(
    trimmed(call.terminal.rows.slice(0, 24).join('\n')),
  );
  expect(sysopView.screen.rows[24]).toContain('Walter Finch · Peanuts! · score 1 · 45 min left');
  expect(await sysopView.type(ALT_H)).toMatch(/F5 Shell.*F8.*F9.*F10 Chat.*Alt-H.*Q Leave/);
  expect(await sysopView.type(ALT_H)).toContain('45 min left');
});

test('on a terminal of 24 rows the status line takes the top one', async () => {
  const { screen } = await (await startGame()).attach(24);
  expect([screen.find('no time limit').y, screen.fits]).toEqual([0, true]);
});

test("F9 hides and shows the caller's screen, and the caller sees no change", async () => {
  const call = await startGame();
  const sysopView = await call.attach();
  const sent = call.terminal.bytes.length;
  expect(await sysopView.type(F9)).not.toContain('draw pile');
  expect(await sysopView.type(F9)).toContain('draw pile');
  expect(call.terminal.bytes.length).toBe(sent);
});

test('F10 is a chat until Esc: the clocks stop, no key is a move, and the table comes back whole', async () => {
  const call = await startGame({ secondsLeft: 300 });
  const table = await call.type('B');
  const sysopView = await call.attach();
  await sysopView.type(`${F10}Hello, Zoë!\rHow is it gp\boing? ${'word '.repeat(20)}`);
  expect(await call.type('bs Qy caf\x82')).toMatch(/Hello, Zoë!.*\n.*How is it going\? word.*\n│ word[^]*bs Qy café_/);
  await call.wait(900);
  await sysopView.type('\x1b');
  expect(trimmed(await call.wait(0.1))).toBe(trimmed(table));
  await call.type('SQY');
  expect(call.games()).toEqual([['AD>F', 'timeout']]);
});

test('a chat in which nobody types ends at the idle limit', async () => {
  const call = await startGame({ idleSeconds: 100 });
  await (await call.attach()).type(F10);
  expect(await call.wait(100)).toContain('No key was pressed');
  await call.wait(5);
  expect(call.hasEnded()).toBe(true);
});

test.each([F5, '\x1b[[E'])('F5 (%j) is a shell: the caller waits, with clocks stopped and keys kept', async (key) => {
  const call = await startGame({ idleSeconds: 100 });
  const sysopView = await call.attach();
  await sysopView.type(key);
  const sent = sysopView.screen.bytes.length;
  expect(await call.type('BS')).toContain('Please wait');
  expect(await call.wait(3600)).toContain('Please wait');
  expect(sysopView.screen.bytes.length).toBe(sent);
  expect(await sysopView.act(sysopView.endShell)).toContain('score 1');
  expect(await call.wait(1)).toContain('09:59');
});

test('F8 returns the caller to the BBS, also from a chat, and closes the sysop view', async () => {
  const call = await startGame();
  const sysopView = await call.attach();
  await sysopView.type(F10 + F8);
  expect(call.terminal.text).toMatch(/sysop.*returned you/);
  await call.wait(5);
  expect([call.hasEnded(), call.games(), sysopView.isOpen, call.timers.waiting]).toEqual([
    true,
    [['timeout']],
    false,
    0,
  ]);
});

test("a watching sysop makes no moves, and Q leaves the caller's game alone", async () => {
  const call = await startGame();
  const sysopView = await call.attach();
  await sysopView.type('BS Q');
  await call.type('QY');
  expect([sysopView.isOpen, call.games()]).toEqual([false, [['timeout']]]);
});

test.each([F5, F10])('a console that goes away after %j lets the caller play on', async (key) => {
  const call = await startGame();
  const sysopView = await call.attach();
  await sysopView.type(key);
  await sysopView.hangUp();
  expect(await call.wait(1)).toContain('09:59');
});

test.each([F5, F10])('a caller who hangs up after %j ends the call', async (key) => {
  const call = await startGame();
  await (await call.attach()).type(key);
  await call.hangUp();
  expect([call.hasEnded(), call.games().length, call.timers.waiting]).toEqual([true, 1, 0]);
});

test("from a caller, the sysop's keys do nothing", async () => {
  const call = await startGame();
  const sent = call.terminal.bytes.length;
  await call.type(F5, F8, F9, F10, ALT_H);
  expect(call.terminal.bytes.length).toBe(sent);
});

test('a local player has the game and the keys on one keyboard', async () => {
  const call = await startCall({ local: { rows: () => 25, shell: async () => {} } });
  expect(await call.type('\rBS')).toContain('score 1');
  expect(await call.type(F8)).toContain('returned you');
});

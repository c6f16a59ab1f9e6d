// The few things that a test can ask of Chromium, Firefox and WebKit alike.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Key } from 'selenium-webdriver';
import { onTestFinished, type TestContext } from 'vitest';

export type PagePoint = readonly [x: number, y: number];

export type BrowserDriver = {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** `expression` must give a string. */
  evaluate(expression: string): Promise<string>;
  /** `key` is a character, or `Escape`. */
  key(key: string, way: 'down' | 'up'): Promise<unknown>;
  /** Presses the mouse at the first point, and lets go at the last. With one point, it is a click. */
  drag(...points: PagePoint[]): Promise<unknown>;
  /** A PNG file of the window. */
  screenshot(): Promise<Buffer>;
  /** What the page has thrown, or logged as an error. */
  errors(): string[];
};

export type OpenBrowser = (context: Pick<TestContext, 'skip'>, url: string) => Promise<BrowserDriver>;

export const WINDOW = { width: 1000, height: 700 };

// WebDriver and WebDriver BiDi take input in the same form.

export const keyActions = (key: string, way: 'down' | 'up') => [
  {
    type: 'key',
    id: 'keyboard',
    actions: [{ type: way === 'down' ? 'keyDown' : 'keyUp', value: key === 'Escape' ? Key.ESCAPE : key }],
  },
];

export function dragActions(points: PagePoint[]) {
  const [first, ...rest] = points.map(([x, y]) => ({ type: 'pointerMove', x, y, duration: 0 }));
  const actions = [first, { type: 'pointerDown', button: 0 }, ...rest, { type: 'pointerUp', button: 0 }];
  return [{ type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' }, actions }];
}

/** Runs a program, with a `home` folder of its own, until the test ends. */
export function startProgram(program: string, args: string[], home: string, env: NodeJS.ProcessEnv = {}) {
  const child = spawn(program, args, { env: { PATH: process.env.PATH, HOME: home, ...env } });
  const exit = once(child, 'exit');
  onTestFinished(async () => {
    child.kill();
    await exit;
  });
  let output = '';
  const streams = [child.stdout, child.stderr];
  for (const stream of streams) stream.on('data', (chunk) => (output += chunk));

  /** Gives the pattern's first group. */
  const prints = (pattern: RegExp) =>
    new Promise<string>((found, failed) => {
      for (const stream of streams) stream.on('data', () => pattern.test(output) && found(pattern.exec(output)![1]!));
      void exit.then(() => failed(new Error(`${program} stopped: ${output}`)));
    });
  return { prints };
}

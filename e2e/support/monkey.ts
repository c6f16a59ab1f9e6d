// A player with no idea of the rules. The page's clock and dice are its own, so a seed gives the same steps again.
import type { Page } from 'playwright-core';
import { nextBelow, pick, type Random } from '../../src/core/rules/random.ts';
import { resizeWindow } from './browser.ts';

const SIZES = [
  [320, 568],
  [390, 844],
  [844, 390],
  [568, 200],
  [800, 600],
  [1280, 720],
] as const;
const KEYS = [
  ...'abcdefghijklmnopqrsuvwy12?,.'.split(''),
  ...'Space Enter Escape Escape Tab Tab Shift+Tab Backspace Home End PageDown Control+z'.split(' '),
  ...['Up', 'Down', 'Left', 'Right'].map((way) => `Arrow${way}`),
];
const TEXTS = ['', '0', '7', '-1', '1e9', '0.5', '99999999999', '<b>Ann', ' ', '🐑 مرحبا', 'W'.repeat(80)];

/** Runs in the page. What a pointer can reach, less the links that leave the arcade. */
function reachableControls() {
  const all = document.querySelectorAll<HTMLElement>('a[href^="#"], button, input, select, summary');
  return [...all].filter((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    const isScrolledAway = control.closest('dialog, .panel') && (y < 0 || y + height > innerHeight);
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    return isScrolledAway || control.contains(hit) || control.closest('label')?.contains(hit);
  });
}

/** Runs in the page. A select gets an option with no click, since its list is a window that takes all the keys. */
function aimAt(controls: HTMLElement[], draw: number) {
  const control = controls[draw % controls.length];
  if (!control) return undefined;
  const name = control.ariaLabel ?? (control.innerText || control.closest('label, .field')?.textContent);
  control.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = control.getBoundingClientRect();
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = Math.floor(draw / controls.length) % control.length;
    for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  }
  const kind = control instanceof HTMLInputElement ? control.type : control.localName;
  return { name: `${kind} "${name?.replace(/\s+/g, ' ').slice(0, 30)}"`, kind, x: x + width / 2, y: y + height / 2 };
}

export type Monkey = ReturnType<typeof monkeyAt>;

/** Each act is written to `log` before it is done. */
export function monkeyAt(page: Page, random: Random, log: string[]) {
  const held = new Set<string>();

  function somewhere(): [number, number] {
    const { width, height } = page.viewportSize()!;
    return [nextBelow(random, width), nextBelow(random, height)];
  }

  async function wait(ms = pick(random, [300, 1000, 3000])) {
    log.push(`wait ${ms} ms`);
    await page.clock.runFor(ms);
  }

  async function leap() {
    const ms = pick(random, [20_000, 20_000, 700_000]);
    log.push(`sleep ${ms} ms`);
    await page.clock.fastForward(ms);
  }

  async function press(key = pick(random, KEYS)) {
    log.push(`press ${key}`);
    await page.keyboard.press(key);
  }

  async function holdOrRelease(key = pick(random, KEYS).split('+')[0]!) {
    const isReleased = held.delete(key);
    if (!isReleased && ['Shift', 'Control'].includes(key)) return press(key);
    if (!isReleased) held.add(key);
    log.push(`${isReleased ? 'release' : 'hold'} ${key}`);
    await page.keyboard[isReleased ? 'up' : 'down'](key);
  }

  async function clickAnywhere() {
    const [at, button] = [somewhere(), pick(random, ['left', 'left', 'right'] as const)];
    const clickCount = pick(random, [1, 1, 2]);
    log.push(`click ${button} ${clickCount}x at ${at.join()}`);
    await page.mouse.click(...at, { button, clickCount });
  }

  async function clickControl() {
    const controls = await page.evaluateHandle(reachableControls);
    const target = await controls.evaluate(aimAt, nextBelow(random, 1e6));
    if (!target) return;
    log.push(`click ${target.name}`);
    if (target.kind !== 'select') await page.mouse.click(target.x, target.y);
    if (target.kind !== 'text' && target.kind !== 'number') return;
    const text = pick(random, TEXTS);
    log.push(`type "${text}"`);
    await page.keyboard.press('Control+a');
    await page.keyboard.insertText(text);
    await press(pick(random, ['Enter', 'Tab']));
  }

  /** Now and then a key or a new size comes in the middle of it. */
  async function drag(midway = pick<(() => Promise<void>) | undefined>(random, [press, resize, ...Array(4)])) {
    const [from, to] = [somewhere(), somewhere()];
    log.push(`drag from ${from.join()} to ${to.join()}`);
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to);
    await midway?.();
    await page.mouse.up();
  }

  async function resize() {
    const [width, height] = pick(random, SIZES);
    log.push(`resize to ${width}x${height}`);
    await resizeWindow(page, { width, height });
  }

  return { random, wait, leap, press, holdOrRelease, clickAnywhere, clickControl, drag, resize };
}

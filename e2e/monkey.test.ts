// MONKEY_SEED and MONKEY_STEPS choose another run.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { nextBelow, pick, seeded } from '../src/core/rules/random.ts';
import { addPage, shareBrowser } from './support/browser.ts';
import { drawSeldom } from './support/few-redraws.ts';
import { monkeyAt, type Monkey } from './support/monkey.ts';
import { startServer } from './support/product.ts';

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const STEPS = Number(process.env.MONKEY_STEPS ?? 60);
/** The longest frame in which Sheep loses no time. */
const FRAME_MS = 250;
/** It may wander to another screen, such as a room or the front page, for this many steps. */
const LONGEST_OUTING = 8;
const LEAST_MOVES = 3;
/** The server's answer to a code that no room has, or to one room too many. The page says so. */
const REFUSED = /status of (404|429)/;

/** The acts come round as from a shuffled pack, so that even a short run has every kind. */
const PACK = {
  clickControl: 7,
  press: 5,
  play: 7,
  clickAnywhere: 2,
  drag: 2,
  resize: 2,
  holdOrRelease: 1,
  wait: 2,
  leap: 1,
  reload: 1,
};
type Act = keyof typeof PACK;

type Game = {
  readonly id: string;
  /** A try at a move. */
  readonly play: (monkey: Monkey, page: Page) => Promise<void>;
  /** Tells, from its JSON, a move in the saved game that only a player's input leads to. */
  readonly ownMove: RegExp;
};

/** Few blind moves are legal, so it takes one of those that M lists. */
async function playCards({ press, random }: Monkey, page: Page) {
  const advice = async () => (await page.locator('.table-message').allTextContents()).join();
  await press('Space');
  if (!/Moves:|No card/.test(await advice())) await press('m');
  const moves = [...(await advice()).matchAll(/\b([A-G]) to ([A-ES])\b/g)];
  const [, from = 'F', to = 'S'] = pick(random, moves) ?? [];
  for (const key of [from, to]) await press(key.toLowerCase());
}

async function playPool({ drag, wait, leap }: Monkey) {
  await drag();
  await wait(300);
  await leap();
}

/** A game is saved when it is paused. */
async function playSheep({ holdOrRelease, wait, press, random }: Monkey) {
  const key = pick(random, ['w', 'w', 'a', 's', 'd']);
  await holdOrRelease(key);
  await wait(2500);
  await holdOrRelease(key);
  await press('Escape');
}

const GAMES: Game[] = [
  { id: 'peanuts', play: playCards, ownMove: />/ },
  { id: '13out', play: playCards, ownMove: />/ },
  { id: '8ball', play: playPool, ownMove: /"aim"/ },
  { id: 'sheep', play: playSheep, ownMove: /"player":0,.*"(thrust|steer)":-?1/ },
];

/** Runs in the page. Deals, racks and Sheep's bubbles then follow from the seed. */
function loadDice(seed: number) {
  Math.random = () => {
    sessionStorage.dice = (Number(sessionStorage.dice ?? (seed % 2 ** 20) + 1) * 48_271) % 2_147_483_647;
    return Number(sessionStorage.dice) / 2_147_483_647;
  };
  const fill = (numbers: Uint32Array) => numbers.map(() => Math.random() * 2 ** 32);
  Object.assign(crypto, { getRandomValues: (numbers: Uint32Array) => Object.assign(numbers, fill(numbers)) });
}

/** Lets a frame pass, and more while a screen is loading, and tells how things stand. */
async function look(page: Page, id: string) {
  for (;;) {
    await page.clock.fastForward(FRAME_MS);
    const seen = await page.evaluate((game) => {
      const [series, practice] = ['series', 'practice'].map(
        (kind) => JSON.parse(localStorage.getItem(`coverdisk.${game}.${kind}`) ?? '{}').data,
      );
      const record = (practice?.format.isOpen ? practice : series)?.current?.record;
      const moves: unknown[] = record?.moves ?? [];
      return {
        isLoading: !document.querySelector('main:not(.interlude[aria-busy])'),
        trouble: document.querySelector('.trouble')?.textContent,
        isAway: location.hash !== `#/${game}`,
        moves: moves.map((move, index) => JSON.stringify([index, move])),
      };
    }, id);
    if (!seen.isLoading) return seen;
  }
}

/** Gets out of a dialog or a panel, or else most tries at a move would be wasted on one. */
async function clearTheTable(page: Page, { press }: Monkey) {
  for (let tries = 0; tries < 3; tries++) {
    const key = await page.evaluate(() => {
      if (document.querySelector('dialog, [role=menu], .sheep-replay')) return 'Escape';
      const buttons = [...document.querySelectorAll<HTMLElement>('.overlay button, .sheep-editor button')];
      const way = buttons.find((each) => each.matches('.primary')) ?? buttons[0];
      if (way) way.focus();
      else if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      return way && 'Enter';
    });
    if (!key) return;
    await press(key);
    await page.clock.fastForward(FRAME_MS);
  }
}

const browser = shareBrowser();

test.for(GAMES)('a monkey plays $id and raises no error', { timeout: 3000 * STEPS }, async (game, context) => {
  const [chromium, { url }] = await Promise.all([browser(context), startServer()]);
  const page = await addPage(chromium, url, { viewport: { width: 800, height: 600 }, acceptDownloads: false }, REFUSED);
  const log: string[] = [];
  const errors: string[] = [];
  context.onTestFailed(() =>
    console.error(`MONKEY_SEED=${SEED} MONKEY_STEPS=${STEPS}, on ${game.id}:\n${log.join('\n')}`),
  );
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
  // With a listener, no file picker opens.
  page.on('filechooser', () => {});
  await page.clock.install({ time: '2027-03-14T12:00:00Z' });
  await page.clock.pauseAt('2027-03-14T13:00:00Z');
  await drawSeldom(page, FRAME_MS);
  await page.addInitScript(loadDice, SEED);
  await page.goto(`#/${game.id}`);
  await look(page, game.id);

  const random = seeded(SEED * GAMES.length + GAMES.indexOf(game));
  const monkey = monkeyAt(page, random, log);
  async function goBack() {
    log.push('go back to the game');
    await page.goto(`./#/${game.id}`);
    await look(page, game.id);
  }
  async function play() {
    if (!page.url().includes(`#/${game.id}`)) await goBack();
    await clearTheTable(page, monkey);
    await game.play(monkey, page);
  }
  const pack: Act[] = [];
  const played = new Set<string>();
  for (let step = 1, stepsAway = 0; step <= STEPS; step++) {
    if (pack.length === 0) for (const [act, count] of Object.entries(PACK)) pack.push(...Array(count).fill(act));
    const [act] = pack.splice(nextBelow(random, pack.length), 1);
    await { ...monkey, play }[act!]();

    const { trouble, isAway, moves } = await look(page, game.id);
    expect({ errors, trouble }, `step ${step} of seed ${SEED}`).toEqual({ errors: [] });
    for (const move of moves) if (game.ownMove.test(move)) played.add(move);
    stepsAway = isAway ? stepsAway + 1 : 0;
    if (stepsAway >= LONGEST_OUTING) await goBack();
  }
  await context.annotate(`${played.size} moves in ${log.length} acts`);
  expect(played.size, 'moves in the saved games').toBeGreaterThanOrEqual(LEAST_MOVES);
});

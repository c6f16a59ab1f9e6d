// MONKEY_SEED and MONKEY_STEPS choose another run. MONKEY_RELOADS=all reloads after every step.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { nextBelow, pick, seeded } from '../src/core/rules/random.ts';
import { unwrap } from '../src/core/result.ts';
import { WON_GAMES } from '../src/games/patience/testing/games.ts';
import { packGhost } from '../src/web/share/ghost.ts';
import { addPage, sharedBrowser } from './support/browser.ts';
import { drawSeldom } from './support/few-redraws.ts';
import { expectSameAfterReload } from './support/monkey-reload.ts';
import { holdWorkerReplies, loadDice, watchCovers } from './support/monkey-watch.ts';
import { monkeyAt, type Monkey } from './support/monkey.ts';
import { sharedServer, startServer } from './support/product.ts';
import { openScreen, SCREENS } from './support/screens.ts';
import { linkToBeat, PAST_DAY, TRIAL_SCORE, trialNearItsEnd } from './support/sheep-solo.ts';

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const STEPS = Number(process.env.MONKEY_STEPS ?? 60);
const ALWAYS_RELOADS = process.env.MONKEY_RELOADS === 'all';
/** The longest redraw gap in which Sheep loses no time. */
const REDRAW_MS = 250;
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
  playBehindCover: 3,
  clickAnywhere: 2,
  drag: 2,
  resize: 2,
  holdOrRelease: 1,
  wait: 2,
  leap: 1,
  reload: 3,
};
type Act = keyof typeof PACK;

type Game = {
  readonly id: string;
  /** A try at a move. */
  readonly play: (monkey: Monkey, page: Page) => Promise<void>;
  /** The keys that open a menu, a dialog or a panel. */
  readonly coverKeys: readonly string[];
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

/** Few blind drags shoot, so it tries the speed bar too. */
async function playPool({ drag, press, wait, leap }: Monkey) {
  await drag();
  await press('Space');
  await wait(300);
  await press('Space');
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
  { id: 'peanuts', play: playCards, coverKeys: ['?', 'o'], ownMove: />|turn/ },
  { id: '13out', play: playCards, coverKeys: ['?', 'o'], ownMove: />|turn/ },
  { id: '8ball', play: playPool, coverKeys: ['?', 'Escape', 'm', 'q'], ownMove: /"aim"/ },
  { id: 'sheep', play: playSheep, coverKeys: ['?', 'Escape'], ownMove: /"player":0,.*"(thrust|steer)":-?1/ },
];

/** Waits for the screen, and for the answers of its workers. No time passes in the page. */
async function settle(page: Page) {
  const isLoaded = () =>
    page.evaluate(async () => {
      await deliverWorkerReplies();
      return document.querySelector('main:not(.interlude[aria-busy])') !== null;
    });
  await expect.poll(isLoaded, { interval: 20, timeout: 120_000 }).toBe(true);
}

/** Lets one redraw pass, and tells how things stand. */
async function look(page: Page, id: string) {
  await settle(page);
  await page.evaluate(() => checkCovers());
  await page.clock.fastForward(REDRAW_MS);
  await settle(page);
  return page.evaluate((game) => {
    checkCovers();
    return {
      trouble: document.querySelector('.trouble')?.textContent,
      isAway: location.hash !== `#/${game}`,
      moves: savedSeries()?.current?.record.moves.map((move, index) => JSON.stringify([index, move])) ?? [],
    };
  }, id);
}

/** Gets out of a dialog or a panel, or else most tries at a move would be wasted on one. */
async function clearTheTable(page: Page, { press }: Monkey) {
  for (let tries = 0; tries < 3; tries++) {
    const key = await page.evaluate(() => {
      if (document.querySelector('dialog, [role=menu], .dos, .sheep-replay')) return 'Escape';
      const buttons = [...document.querySelectorAll<HTMLElement>('.overlay button, .sheep-editor button')];
      const way = buttons.find((each) => each.matches('.primary')) ?? buttons[0];
      if (way) way.focus();
      else if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      return way && 'Enter';
    });
    if (!key) return;
    await press(key);
    await page.clock.fastForward(REDRAW_MS);
  }
}

test.for(SCREENS)('a monkey finds no fault in $name', async (screen, context) => {
  const [chromium, { url }] = await Promise.all([sharedBrowser(context), sharedServer()]);
  const device = { viewport: { width: 800, height: 600 }, reducedMotion: 'reduce', acceptDownloads: false } as const;
  const page = await addPage(chromium, url, device, REFUSED);
  const log: string[] = [];
  context.onTestFailed(() => console.error(`MONKEY_SEED=${SEED} MONKEY_STEPS=${STEPS}:\n${log.join('\n')}`));
  page.on('filechooser', () => {});
  await page.clock.install();
  await drawSeldom(page, REDRAW_MS);
  await openScreen(url, { visit: (to) => page.goto(`./${to}`), evaluate: (script) => page.evaluate(script) }, screen);
  const address = page.url();
  const monkey = monkeyAt(page, seeded(SEED), log);
  const { random, clickControl, clickAnywhere, press, drag, resize } = monkey;
  const game = GAMES.find(({ id }) => screen.address.startsWith(`#/${id}`));
  const play = async () => (game ? game.play(monkey, page) : press());
  for (let step = 1; step <= STEPS / 3; step++) {
    if (page.url() !== address) await page.goto(address);
    await page.locator('main:not(.interlude[aria-busy])').waitFor();
    await pick(random, [play, play, clickControl, clickControl, clickAnywhere, press, drag, resize])();
    if (step % 10 === 0) await page.reload();
    expect(await page.locator('.trouble').count()).toBe(0);
  }
});

const timeout = (ALWAYS_RELOADS ? 15_000 : 5000) * STEPS;

test.for(GAMES)('a monkey finds no fault in $id', { timeout }, async (game, context) => {
  const [chromium, { url }] = await Promise.all([sharedBrowser(context), startServer()]);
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
  await drawSeldom(page, REDRAW_MS);
  await page.addInitScript(loadDice, SEED);
  await page.addInitScript(holdWorkerReplies);
  await page.addInitScript(watchCovers, game.id);
  await page.goto(`#/${game.id}`);
  await look(page, game.id);

  const random = seeded(SEED * GAMES.length + GAMES.indexOf(game));
  const monkey = monkeyAt(page, random, log);
  async function goBack() {
    log.push('go back to the game');
    await page.goto(`./#/${game.id}`);
    await look(page, game.id);
  }
  async function sitDown() {
    if (!page.url().includes(`#/${game.id}`)) await goBack();
    await clearTheTable(page, monkey);
  }
  async function play() {
    await sitDown();
    await game.play(monkey, page);
  }
  /** Opens something in the middle of a drag, and plays on as if it were not there. */
  async function playBehindCover() {
    await sitDown();
    await monkey.drag(() => monkey.press(pick(random, game.coverKeys)));
    // As after a click on its text. Otherwise Space would only press its first button.
    await page.evaluate(() => document.querySelector<HTMLElement>('.dialog-body, .overlay .panel')?.focus());
    await game.play(monkey, page);
  }
  const reload = () =>
    expectSameAfterReload(page, game.id, async () => {
      log.push('reload');
      await page.reload();
      await settle(page);
    });
  const pack: Act[] = [];
  const played = new Set<string>();
  for (let step = 1, stepsAway = 0; step <= STEPS; step++) {
    if (pack.length === 0) for (const [act, count] of Object.entries(PACK)) pack.push(...Array(count).fill(act));
    const [act] = pack.splice(nextBelow(random, pack.length), 1);
    await { ...monkey, play, playBehindCover, reload }[act!]();

    const { trouble, isAway, moves } = await look(page, game.id);
    expect({ errors, trouble }, `step ${step} of seed ${SEED}`).toEqual({ errors: [] });
    for (const move of moves) if (game.ownMove.test(move)) played.add(move);
    if (ALWAYS_RELOADS) await reload();
    stepsAway = isAway ? stepsAway + 1 : 0;
    if (stepsAway >= LONGEST_OUTING) await goBack();
  }
  await context.annotate(`${played.size} moves in ${log.length} acts`);
  // A reload at every step cancels most of the moves that take several.
  expect(played.size, 'moves in the saved games').toBeGreaterThanOrEqual(ALWAYS_RELOADS ? 1 : LEAST_MOVES);
});

test('a monkey finds no fault in a game against a ghost', async (context) => {
  const [chromium, { url }] = await Promise.all([sharedBrowser(context), startServer()]);
  const page = await addPage(chromium, url, { viewport: { width: 800, height: 600 }, reducedMotion: 'reduce' });
  const log: string[] = [];
  context.onTestFailed(() => console.error(`MONKEY_SEED=${SEED} MONKEY_STEPS=${STEPS}:\n${log.join('\n')}`));
  await page.clock.install();
  await page.addInitScript(watchCovers, '13out.ghost');
  const hash = `#/13out?beat=${unwrap(await packGhost('Ann', { ...WON_GAMES[1]!, engine: 1 }))}`;
  const monkey = monkeyAt(page, seeded(SEED), log);
  const { random, clickControl, clickAnywhere, press, drag, resize } = monkey;
  const play = () => clearTheTable(page, monkey).then(() => playCards(monkey, page));
  let mostMoves = 0;
  for (let step = 1; step <= STEPS / 3; step++) {
    if (!page.url().endsWith(hash)) await page.goto(hash);
    await page.locator('.ghost-panel, .ghost-lanes').first().waitFor();
    await pick(random, [play, play, clickControl, clickAnywhere, press, drag, resize, () => page.reload()])();
    mostMoves = Math.max(mostMoves, await page.evaluate(() => savedSeries()?.current?.record.moves.length ?? 0));
  }
  expect(mostMoves).toBeGreaterThan(1);
});

test('a monkey finds no fault in the front page and its calendar', async (context) => {
  const [chromium, { url }] = await Promise.all([sharedBrowser(context), startServer()]);
  const page = await addPage(chromium, url, { viewport: { width: 800, height: 600 }, reducedMotion: 'reduce' });
  const log: string[] = [];
  context.onTestFailed(() => console.error(`MONKEY_SEED=${SEED} MONKEY_STEPS=${STEPS}:\n${log.join('\n')}`));
  await page.clock.install({ time: '2027-03-31T23:59:00Z' });
  // The games have monkeys of their own.
  await page.addInitScript(() =>
    addEventListener('click', (event) => (event.target as Element).closest('a') && event.preventDefault()),
  );
  await page.goto('#/?calendar');
  const { random, clickControl, clickAnywhere, press, resize, leap } = monkeyAt(page, seeded(SEED), log);
  for (let step = 1; step <= STEPS / 2; step++) {
    if ((await page.locator('dialog').count()) === 0)
      await page.getByRole('button', { name: 'Calendar' }).press('Enter');
    await page.locator('dialog').first().waitFor();
    await pick(random, [clickControl, clickControl, clickAnywhere, press, press, resize, leap])();
    expect(
      await page.locator('.challenges').first().getByRole('listitem', { includeHidden: true }).count(),
    ).toBeGreaterThan(0);
  }
});

test("a monkey finds no fault in Sheep's trial, or against a ghost", async (context) => {
  const [chromium, { url }] = await Promise.all([sharedBrowser(context), startServer()]);
  const page = await addPage(chromium, url, { viewport: { width: 480, height: 420 }, acceptDownloads: false });
  const log: string[] = [];
  context.onTestFailed(() => console.error(`MONKEY_SEED=${SEED} MONKEY_STEPS=${STEPS}:\n${log.join('\n')}`));
  page.on('filechooser', () => {});
  await page.clock.install({ time: '2027-03-14T12:00:00Z' });
  await drawSeldom(page, REDRAW_MS);
  const { random, clickControl, clickAnywhere, holdOrRelease, press, resize, wait } = monkeyAt(page, seeded(SEED), log);
  const reload = () => page.reload();
  for (const [address, key, format] of [
    [`#/sheep?daily=${PAST_DAY}`, 'daily', { day: PAST_DAY, isLate: true }],
    [await linkToBeat('Ann'), 'ghost', { toBeat: TRIAL_SCORE }],
  ] as const) {
    // With a second to go, it soon comes to the result too.
    const saved = [
      `coverdisk.sheep.${key}.series`,
      JSON.stringify({ version: 1, data: trialNearItsEnd(format, 60) }),
    ] as const;
    await page.goto('');
    await page.evaluate((item) => localStorage.setItem(...item), saved);
    for (let step = 0; step < STEPS / 4; step++) {
      if (!page.url().endsWith(address)) await page.goto(`./${address}`);
      await page.locator('.sheep-scores').waitFor();
      await pick(random, [
        clickControl,
        clickControl,
        clickControl,
        clickAnywhere,
        holdOrRelease,
        press,
        resize,
        wait,
        reload,
      ])();
      expect(await page.locator('.trouble').count()).toBe(0);
    }
  }
});

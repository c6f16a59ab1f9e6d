// The same short visit in Chromium, Firefox and WebKit. SCREENSHOTS=FOLDER keeps a picture of each screen.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { runInThisContext } from 'node:vm';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { unwrap } from '../src/core/result.ts';
import { WON_GAMES } from '../src/games/patience/testing/games.ts';
import { packGhost } from '../src/web/share/ghost.ts';
import { GOLDEN } from '../src/games/sheep/testing/golden.ts';
import { openChromium } from './support/browsers/chromium.ts';
import type { BrowserDriver, PagePoint } from './support/browsers/driver.ts';
import { openFirefox } from './support/browsers/firefox.ts';
import { openWebKit } from './support/browsers/webkit.ts';
import { expressionFor } from './support/javascript-engines.ts';
import { linkToBeat, PAST_DAY } from './support/sheep-solo.ts';
import { CLEARANCE_DAY } from './support/pool-clearance.ts';
import { startServer } from './support/product.ts';
import { openScreen, SCREENS } from './support/screens.ts';

const BROWSERS = [
  { name: 'Chromium', open: openChromium },
  { name: 'Firefox', open: openFirefox },
  { name: 'WebKit', open: openWebKit },
];
const PATIENT = { timeout: 45_000, interval: 100 };

const linesOf = (path: string) => readFileSync(path, 'utf8').trimEnd().split('\n');
const RECORDS = [
  ...linesOf('e2e/promises/fixtures/records/cards.jsonl'),
  ...linesOf('e2e/promises/fixtures/records/clearance.jsonl'),
  ...linesOf('src/games/eight-ball/fixtures/golden.jsonl'),
  ...GOLDEN.map(({ record }) => JSON.stringify(record)),
];
/** The report after every move. Other tests hold Node to the ends that these records have always had. */
const REPLAYS = expressionFor(`
  import { unwrap } from './src/core/result.ts';
  import { replay } from './src/core/rules/replay.ts';
  import { identifyRecord } from './src/games/index.ts';
  export default [${RECORDS.join()}].map((raw) => {
    const { game, record } = unwrap(identifyRecord(raw));
    const reports = [];
    unwrap(replay(game, record, (before, move, after) => reports.push(game.report(after))));
    return reports;
  });`);

function playerAt(browser: BrowserDriver, url: string, browserName: string) {
  /** Runs `script` in the page. */
  async function read<Value>(script: (argument: string) => Value, argument = ''): Promise<Value> {
    const call = `(${String(script)})(${JSON.stringify(argument)})`;
    return JSON.parse(await browser.evaluate(`JSON.stringify(${call} ?? null)`));
  }
  const textOf = (selector: string) => read((wanted) => document.querySelector(wanted)?.textContent, selector);
  const see = (selector: string) =>
    expect.poll(() => textOf(selector), { ...PATIENT, message: selector }).not.toBeNull();

  /** The middle of an element, once no card is in flight. */
  async function middleOf(selector: string): Promise<PagePoint> {
    await see(selector);
    const flights = () => [...document.querySelectorAll('.card')].flatMap((card) => card.getAnimations()).length;
    await expect.poll(() => read(flights), PATIENT).toBe(0);
    const box = await read((wanted) => document.querySelector(wanted)!.getBoundingClientRect(), selector);
    return [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
  }

  async function press(key: string) {
    await browser.key(key, 'down');
    await browser.key(key, 'up');
  }

  async function keepPicture(name: string) {
    const folder = process.env.SCREENSHOTS;
    // WebKit's driver may wait for ever for the picture of a still page.
    if (!folder || browserName === 'WebKit') return;
    mkdirSync(folder, { recursive: true });
    // Cards land and panels fade in.
    await sleep(1000);
    writeFileSync(join(folder, `${browserName} ${name}.png`), await browser.screenshot());
  }

  const savedMoves = (game: string) =>
    read(
      (id): unknown[] => JSON.parse(localStorage.getItem(`coverdisk.${id}.series`) ?? '{}').data?.current.record.moves,
      game,
    );

  /** Wants the same saved moves after a reload, and the same from `shown`. */
  async function reloadAndFind(game: string, shown: () => Promise<unknown>) {
    const state = async () => ({ moves: await savedMoves(game), shown: await shown() });
    const before = await state();
    await browser.reload();
    await expect.poll(state, { ...PATIENT, message: `${game} after a reload` }).toEqual(before);
  }

  const visit = (hash: string) => browser.goto(url + hash);
  const click = async (selector: string) => browser.drag(await middleOf(selector));
  return { ...browser, read, textOf, see, middleOf, press, click, visit, keepPicture, savedMoves, reloadAndFind };
}
type Player = ReturnType<typeof playerAt>;

/** Turns the stock by a key and by a click, and then drags a card. */
async function playCards(player: Player, game: string, deal: string, card: string, column: number) {
  await player.visit(`#/${game}?${deal}`);
  await player.see('.card');
  await player.press(' ');
  await player.click('.pile[data-pile=stock]');
  const from = await player.middleOf(`[data-card="${card}"]`);
  const to = await player.middleOf(`.pile[data-pile="${column}"]`);
  await player.drag(from, [to[0] + 9, to[1] + 9], to);
  await player.see(`[data-card="${card}"][data-pile="${column}"]`);
  expect(await player.savedMoves(game)).toEqual(expect.arrayContaining(['turn', `${card}>${column}`]));

  await player.reloadAndFind(game, () =>
    player.read(() => [...document.querySelectorAll('.pile')].map((pile) => pile.getAttribute('aria-label'))),
  );
  await player.keepPicture(game);
}

/** Opens a link to beat, and makes one to send back. */
async function answerGhost(player: Player) {
  const choose = async (selector: string) => {
    await player.see(selector);
    await player.read((wanted) => document.querySelector<HTMLElement>(wanted)!.click(), selector);
  };
  await player.visit(`#/peanuts?beat=${unwrap(await packGhost('Ann', { ...WON_GAMES[0]!, engine: 1 }))}`);
  await choose('.ghost-panel .primary');
  await player.see('.ghost-lanes');
  await player.press(' ');
  await player.press('q');
  await player.see('.question');
  await player.press('y');
  await choose('.ghost-panel .button');
  await player.see('.link-field input');
  await player.keepPicture('share');
}

async function playPool(player: Player) {
  await player.visit('#/8ball');
  await player.see('.pool-table');
  await player.press('m');
  await player.see('.pool-menu');
  await player.press('2');
  await expect.poll(() => player.textOf('.pool-score'), PATIENT).toContain('Player 2');
  const [x, y] = await player.middleOf('.pool-table');
  // A drag counts only once the table has been drawn.
  async function shoot() {
    if (!(await player.savedMoves('8ball'))?.length) await player.drag([x + 200, y], [x + 100, y], [x, y]);
    return player.savedMoves('8ball');
  }
  await expect.poll(shoot, PATIENT).toMatchObject([{ speed: expect.any(Number) }]);
  await player.see('.pool-table:not([data-phase=watching])');
  await player.keepPicture('8ball');
  await player.reloadAndFind('8ball', () => player.textOf('.pool-score'));
  // A worker finds the par.
  await player.visit(`#/8ball?daily=${CLEARANCE_DAY}`);
  await player.see('.pool-line');
  await expect.poll(() => player.textOf('.pool-status'), PATIENT).toContain('Shot 1 · par 8');
}

async function playSheep(player: Player) {
  const clock = () => player.textOf('[role=timer]');
  await player.visit('#/sheep');
  await player.see('.sheep-scores');
  await player.key('w', 'down');
  // The first change of the clock may come on the very next tick.
  for (let change = 0; change < 2; change++) await expect.poll(clock, PATIENT).not.toBe(await clock());
  await player.keepPicture('sheep');
  await player.press('Escape');
  await player.key('w', 'up');
  await player.see('.sheep-overlay');
  expect(await player.savedMoves('sheep')).toContainEqual(expect.objectContaining({ player: 0, thrust: 1 }));
  await player.reloadAndFind('sheep', clock);
  await player.visit(await linkToBeat('Ann'));
  await player.see('.sheep-scores .ghost');
  await player.visit(`#/sheep?daily=${PAST_DAY}`);
  await player.see('.sheep-scores li:only-child');
}

test.for(BROWSERS)(
  '$name plays all four games, finds them after a reload, opens every other screen, and replays the golden records to the last bit',
  async ({ name, open }, context) => {
    const { url } = await startServer();
    const player = playerAt(await open(context, url), url, name);
    context.onTestFailed(() => console.error(player.errors()));
    await player.visit('');
    await player.see('a[href="#/sheep"]');
    await player.keepPicture('front page');

    await playCards(player, 'peanuts', 'deal=1013', 'TC', 4);
    await playCards(player, '13out', 'deal=1000&draw=draw1', '4D', 3);
    // The hint comes from a worker.
    await player.press('h');
    await player.see('[data-glow=hint]');
    await answerGhost(player);
    await playPool(player);
    await playSheep(player);

    await player.visit('#/?calendar');
    await player.see('.continue a[href="#/13out"]');
    await player.see('.month-grid [aria-current=date]');
    await player.keepPicture('calendar');
    for (const screen of SCREENS) {
      await player.visit('#/join');
      await player.see('main form');
      await openScreen(url, player, screen);
      await player.keepPicture(screen.name);
    }
    expect(JSON.parse(await player.evaluate(REPLAYS))).toEqual(JSON.parse(runInThisContext(REPLAYS)));

    // This shows that errors are heard, and that every earlier one has arrived.
    await player.read(() => void setTimeout(() => JSON.parse('')));
    await expect.poll(() => player.errors(), PATIENT).toEqual([expect.stringContaining('JSON')]);
  },
);

type Colour = readonly [red: number, green: number, blue: number];

/** From a screenshot, the colours along a line through the middle of an element, or `down` of the way from its top. */
async function coloursAcross(player: Player, selector: string, down = 0.5): Promise<Colour[]> {
  const box = await player.read((wanted) => document.querySelector(wanted)!.getBoundingClientRect(), selector);
  const { data, width } = PNG.sync.read(await player.screenshot());
  const scale = width / (await player.read(() => innerWidth));
  const first = Math.round(scale * (box.y + down * box.height)) * width + Math.round(scale * box.x);
  return Array.from({ length: Math.floor(scale * box.width) }, (_, step) => {
    const at = 4 * (first + step);
    return [data[at]!, data[at + 1]!, data[at + 2]!];
  });
}

const shareOf = (colours: Colour[], holds: (colour: Colour, index: number) => boolean) =>
  colours.filter(holds).length / colours.length;

test("Firefox draws card backs and Sheep's sky while it resists fingerprinting", async (context) => {
  const { url } = await startServer();
  const firefox = await openFirefox(context, url, { 'privacy.resistFingerprinting': true });
  const player = playerAt(firefox, url, 'Firefox resisting fingerprinting');
  await player.visit('#/13out?deal=1000');
  await player.see('.card-back');
  const blankCanvas = () => [...document.createElement('canvas').getContext('2d')!.getImageData(0, 0, 9, 9).data];
  expect((await player.read(blankCanvas)).some(Boolean), 'pixels that are read back are false').toBe(true);

  // The first back is crimson, with fine pale lines.
  const back = () => coloursAcross(player, '[data-pile=stock] .card-back', 0.2);
  const isCrimson = ([red, green, blue]: Colour) => red > 120 && green < 90 && blue < 90;
  await expect.poll(async () => shareOf(await back(), isCrimson), PATIENT).toBeGreaterThan(0.25);
  await player.keepPicture('13out');

  await player.visit('#/sheep');
  await player.see('.sheep-scores');
  // The sky is a smooth glow with a few stars. This line runs through its clouds, just under the hint.
  const isSky = ([red, green, blue]: Colour) => red + green + blue > 20;
  const isLike = (one: Colour, other = one) => one.every((level, channel) => Math.abs(level - other[channel]!) < 12);
  async function smoothSky() {
    const colours = await coloursAcross(player, 'main canvas', 0.19);
    return shareOf(colours, (colour, index) => isSky(colour) && isLike(colour, colours[index + 1]));
  }
  await expect.poll(smoothSky, PATIENT).toBeGreaterThan(0.8);
  await player.keepPicture('sheep');
  expect(player.errors()).toEqual([]);
});

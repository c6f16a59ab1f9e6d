// What all replays share, and the panels that lie over a game.
import { expect, test } from 'vitest';
import { shotAt } from '../src/games/eight-ball/testing/shots.ts';
import { WON_GAMES } from '../src/games/patience/testing/games.ts';
import { scratchFolder } from '../src/host/testing/scratch-folder.ts';
import { Outbox } from '../src/scores/outbox.ts';
import type { Score } from '../src/scores/score.ts';
import { idOf, scoreOf } from '../src/scores/testing/scores.ts';
import { addPage, sharedBrowser } from './support/browser.ts';
import { startServer } from './support/product.ts';

const SHOTS = Array.from({ length: 14 }, (_, shot) => shotAt([shot % 2 ? -0.7 : 0.4, 0], shot ? 0.5 : 6));
const REPLAYS = [
  { ...WON_GAMES[0]!, step: 1 },
  { game: '8ball', step: 1, setup: { mode: 'practice', rack: 7 }, moves: SHOTS },
  { game: 'sheep', step: 5, setup: { seed: 1, players: 2 }, moves: [{ tick: 3600 }] },
];

async function open(context: Parameters<typeof sharedBrowser>[0], hash: string, ...scores: Score[]) {
  const folder = scratchFolder();
  for (const score of scores) new Outbox(folder.path).put(score);
  const [chromium, { url }] = await Promise.all([sharedBrowser(context), startServer([], folder)]);
  const page = await addPage(chromium, url, { viewport: { width: 800, height: 600 } });
  await page.goto(hash);
  return page;
}

test.for(REPLAYS)(
  'the replay of $game obeys the keys and the slider',
  async ({ game, step, setup, moves }, context) => {
    const record = { format: 1, game, engine: 1, setup, moves } as Score['record'];
    const page = await open(context, `#/${game}?watch=${idOf(1)}`, scoreOf(1, 'Ada', 52, { record }));
    const [slider, speed] = [page.getByRole('slider'), page.getByLabel('Speed')];
    const button = (name: string) => page.getByRole('button', { name, exact: true });
    const place = () => expect.poll(async () => Number(await slider.inputValue()));
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };

    await button('Pause').waitFor();
    const length = Number(await slider.getAttribute('max'));
    await press('Space', 'Home', 'PageDown', 'ArrowLeft', ',', '.');
    await place().toBe(9 * step);

    await slider.click();
    await place().toBeGreaterThan(length / 3);
    await place().toBeLessThan((2 * length) / 3);
    await press('Home', 'ArrowRight', '+', '+', '-');
    await place().toBe(step);
    expect(await speed.inputValue()).toBe('2');

    await speed.focus();
    await speed.selectOption('8');
    await press('p');
    await place().toBeGreaterThan(step);
    if (game === 'sheep') await page.getByRole('combobox', { name: 'Seat' }).focus();
    await press('End');
    await button('Watch again').waitFor();
    await place().toBe(length);

    await press('?');
    await page.getByRole('dialog').getByText('Play or pause').waitFor();
    await press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await press('Escape');
    await slider.waitFor({ state: 'detached' });
  },
);

test('a panel ignores an Enter that is held or comes at once, and the arrows go round its buttons', async (context) => {
  const page = await open(context, '#/');
  await page.clock.install();
  await page.goto('#/8ball');
  await page.locator('.pool-table').waitFor();
  await page.clock.pauseAt(Date.now() + 60_000);
  const menu = page.getByRole('region', { name: 'Main menu' });
  await page.keyboard.press('m');
  await menu.waitFor();
  await page.keyboard.down('Enter');
  await page.clock.runFor(1000);
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  for (const key of ['ArrowUp', 'ArrowDown', 'ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
  expect(await menu.locator(':focus').innerText()).toContain('Practice');
  await page.keyboard.press('Enter');
  await menu.waitFor({ state: 'detached' });
});

import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { replay } from '../src/core/rules/replay.ts';
import { longName } from '../src/games/patience/cards.ts';
import { automaticMove } from '../src/games/patience/hints/auto-moves.ts';
import { tableOf } from '../src/games/patience/layout.ts';
import { isCardMove, partsOf } from '../src/games/patience/moves.ts';
import { LOST_GAME, WON_GAMES } from '../src/games/patience/testing/games.ts';
import { thirteenOut } from '../src/games/thirteen-out/game.ts';
import { shareServer, WIDE } from './support/browser.ts';
import {
  cardOn,
  chooseFromMenu,
  followHints,
  NO_HELP,
  openCards,
  pileOf,
  playMoves,
  storeFirst,
} from './support/card-player.ts';
import { coverdisk } from './support/product.ts';

shareServer();

const factsOn = (page: Page) => page.locator('.facts').innerText();
const dealOn = async (page: Page) => /Deal (\d+)/.exec(await factsOn(page))![1]!;
const movesOn = async (page: Page) => Number(/(\d+) move/.exec(await factsOn(page))![1]);

async function statistics(page: Page) {
  await chooseFromMenu(page, 'Game', 'Statistics');
  const cells = await page.locator('.statistics tbody td:first-of-type').allInnerTexts();
  await page.keyboard.press('Escape');
  return cells.slice(0, 3);
}

test('hints from the worker lead to a win, and the deal counts once though it was restarted', async (context) => {
  const { page } = await openCards(context, WIDE, { sendsSafeCardsUp: true, flipsReserve: true, finishes: true });
  await page.goto('#/13out?deal=617');
  await playMoves(page, ['turn'], ['keys']);
  await chooseFromMenu(page, 'Game', 'Restart this deal');
  await page.keyboard.press('y');
  await page.locator('.card[data-pile=reserve]').waitFor();
  await expect.poll(() => page.locator('.card[data-pile=waste]').count()).toBe(0);

  await page.getByRole('button', { name: 'Hint' }).click();
  await page.getByRole('button', { name: 'Play it' }).waitFor();
  expect([page.workers().length, await page.locator('[data-glow=hint]').count()]).toEqual([1, 1]);
  await followHints(page);
  expect(await page.locator('.result h2').innerText()).toBe('You won!');
  expect(await statistics(page)).toEqual(['1', '1 (100%)', '1']);
});

test('a lost game is called so, and the coach takes the player back to where it could be won', async (context) => {
  const { page } = await openCards(context);
  await page.goto('#/13out?deal=2');
  await playMoves(page, LOST_GAME.moves, ['keys']);
  await page.getByRole('heading', { name: 'No way left' }).waitFor();
  const said = await page.getByText('It could still be won').innerText();
  await page.getByRole('button', { name: 'Take me back there' }).click();
  await expect.poll(() => movesOn(page)).toBe(Number(/after (\d+)/.exec(said)![1]));
  await page.keyboard.press('h');
  await expect
    .poll(() => page.getByRole('status').allInnerTexts())
    .toContainEqual(expect.stringMatching(/^(Move|Deal from|Turn up) the/));
});

test('a safe card goes up by itself, and undo and redo take it with the move that freed it', async (context) => {
  const { page } = await openCards(context, WIDE, { sendsSafeCardsUp: true });
  await page.goto('#/peanuts?deal=1013');
  await page.getByRole('button', { name: 'Options' }).click();
  await page.getByLabel('Practice').check();
  await page.keyboard.press('Escape');
  await playMoves(page, ['turn'], ['keys']);
  await expect.poll(() => pileOf(page, 'AD')).toBe('F');
  await page.keyboard.press('u');
  await expect.poll(() => movesOn(page)).toBe(0);
  await page.keyboard.press('r');
  await expect.poll(() => pileOf(page, 'AD')).toBe('F');
  await page.keyboard.press('u');
  await expect.poll(() => movesOn(page)).toBe(0);
});

test('the last cards finish by themselves', async (context) => {
  const { page } = await openCards(context, WIDE, { finishes: true });
  const won = WON_GAMES[1]!;
  const isPlainAfter: boolean[] = [];
  const help = { ...NO_HELP, finishes: true };
  replay(thirteenOut, won, (_, __, after) => isPlainAfter.push(automaticMove(tableOf(after), help) !== undefined));
  // One move short of that, since a game that is resumed later finishes with no move at all.
  const played = isPlainAfter.indexOf(true);
  await storeFirst(page, '13out.game', { record: { ...won, moves: won.moves.slice(0, played) }, elapsed: 0 });
  await page.goto('#/13out');
  await playMoves(page, [won.moves[played]!], ['keys']);
  expect(await page.locator('.result h2').innerText()).toBe('You won!');
});

test('each deal with "only winnable" can be won', async (context) => {
  const { page } = await openCards(context, WIDE, { dealsOnlyWinnable: true });
  const isWinnable = (deal: string) =>
    coverdisk('solve', '13out', '--deal', deal, '--rules', 'canfield', '--json').json()[0].verdict === 'won';
  const nextDeal = async (act: () => Promise<void>) => {
    const before = await dealOn(page);
    await act();
    await expect.poll(() => dealOn(page)).not.toBe(before);
    return dealOn(page);
  };
  await storeFirst(page, '13out.difficulty', 'random');
  await page.goto('#/13out');
  await page.getByRole('button', { name: 'Options' }).click();
  const deals = [await nextDeal(() => page.getByLabel('Canfield').check())];
  await page.keyboard.press('Escape');
  for (let count = 0; count < 5; count++) deals.push(await nextDeal(() => page.keyboard.press('n')));
  expect(deals.filter((deal) => !isWinnable(deal))).toEqual([]);
});

test('a deal is picked by number, and its link holds the draw mode', async (context) => {
  const { page } = await openCards(context);
  await page.goto('#/13out?deal=5&draw=draw1');
  await chooseFromMenu(page, 'Game', 'Pick or share');
  expect(await page.getByLabel('A link to').inputValue()).toMatch(/#\/13out\?deal=5&draw=draw1&rules=manual$/);
  await page.getByLabel('Deal number').fill('six');
  await page.keyboard.press('Enter');
  await page.getByText('A deal is a whole number').waitFor();
  await page.getByLabel('Deal number').fill('617');
  await page.keyboard.press('Enter');
  await cardOn(page, 'KH').waitFor();
  expect(await dealOn(page)).toBe('617');
});

test('Register puts a name in About as text, and the options go out and in as 13OUT.INI', async (context) => {
  const { page } = await openCards(context);
  await page.goto('#/13out');
  await chooseFromMenu(page, 'Help', 'Register');
  await page.getByLabel('Your name').fill('<i>Ada</i>');
  await page.keyboard.press('Escape');
  await chooseFromMenu(page, 'Help', 'About');
  await page.getByText('Registered to <i>Ada</i>.').waitFor();
  await page.keyboard.press('Escape');

  await chooseFromMenu(page, 'Game', 'Options');
  await page.locator('input[type=file]').setInputFiles({
    name: '13OUT.INI',
    mimeType: 'text/plain',
    buffer: Buffer.from('[13out]\ndraw=reverse 3\nback=99\nrules=canfield\nfinish=yes'),
  });
  await page.getByText('Line 3: Back must be').waitFor();
  await page.getByLabel('Sunset').check();
  await page.getByLabel('Four-colour deck').check();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Save 13OUT.INI' }).click(),
  ]);
  expect(readFileSync(await file.path(), 'utf8')).toBe(
    '[13Out] Draw=Reverse3 Drag=Full Back=10 Rules=Canfield TurnUpPile=No SendSafeCardsUp=No Finish=Yes FourColours=Yes OnlyWinnable=No '.replaceAll(
      ' ',
      '\r\n',
    ),
  );
});

test("a game is won through the piles' names alone, with each move and refusal announced", async (context) => {
  const { page } = await openCards(context);
  const { setup, moves } = WON_GAMES[0]!;
  const announced = () => page.getByRole('status').allTextContents();
  // A screen reader finds a control by its name, and clicks it with no pointer.
  const activate = (name: RegExp) => page.getByRole('button', { name }).first().dispatchEvent('click');
  await page.goto(`#/peanuts?deal=${setup.deal}`);
  await activate(/^Draw pile/);
  await activate(/suit spot/);
  await expect.poll(announced).toContainEqual(expect.stringContaining('must wait'));

  for (const move of moves) {
    if (!isCardMove(move)) {
      await activate(/^Main pile: (\d+ cards? to deal|dealt out)/);
      continue;
    }
    const { card, target } = partsOf(move);
    const hear = (words: string) => announced().then((all) => all.some((text) => text.startsWith(words)));
    do await activate(new RegExp(`^(Column|Draw|Main).*\\b${longName(card)}`));
    while (!(await hear(longName(card))));
    await activate(target === 'F' ? /suit spot/ : new RegExp(`^Column ${'ABCDE'[target - 1]}`));
    await expect.poll(() => hear(`${longName(card)} to `), { interval: 10 }).toBe(true);
  }
  await page.getByRole('region', { name: 'PEANUTS!' }).waitFor();
});

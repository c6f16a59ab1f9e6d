// How soon a hint shows in the page, and how smoothly a card drags while the solver runs.
// npm run bench -- cards [POSITIONS]
import type { Page } from 'playwright-core';
import { nextBelow, seeded } from '../src/core/rules/random.ts';
import { newRecord, type GameRecord } from '../src/core/rules/record.ts';
import { isUseful } from '../src/games/patience/hints/advice.ts';
import type { PatienceGame } from '../src/games/patience/game.ts';
import { applyMove, statusOf, tableOf } from '../src/games/patience/layout.ts';
import { legalMoves } from '../src/games/patience/legal.ts';
import type { PatienceMove } from '../src/games/patience/moves.ts';
import { DRAW_MODES } from '../src/games/patience/variant.ts';
import { peanuts } from '../src/games/peanuts/game.ts';
import { thirteenOut } from '../src/games/thirteen-out/game.ts';
import { framesPerSecond, withArcade } from './support/arcade.ts';

/** The solver spends its whole allowance on this deal of 13 Out. */
const HARD_DEAL = 88;
const random = seeded(1);

/** Up to 60 moves of plain play: the first useful move each time. */
function midGame<Setup>(game: PatienceGame<Setup>, setup: Setup): GameRecord {
  const moves: PatienceMove[] = [];
  let layout = game.engines[0]!.start(setup);
  for (let left = nextBelow(random, 61); left > 0; left--) {
    const table = tableOf(layout);
    const move = legalMoves(table).find((each) => each === 'turn' || isUseful(table, each));
    if (!move || statusOf(applyMove(layout, move)) !== 'playing') break;
    layout = applyMove(layout, move);
    moves.push(move);
  }
  return { ...newRecord(game, setup), moves };
}

/** Each game gets a fresh page, so every hint runs on a solver that has not warmed up. */
async function open(page: Page, record: GameRecord): Promise<void> {
  await page.goto('healthz');
  const saved = JSON.stringify({ version: 1, data: { record, elapsed: 0 } });
  await page.evaluate(([game, text]) => localStorage.setItem(`coverdisk.${game}.game`, text), [
    record.game,
    saved,
  ] as const);
  await page.goto(`./#/${record.game}`);
  await page.locator('.card').first().waitFor();
  await page.waitForTimeout(300);
}

function timeHint(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const began = performance.now();
    dispatchEvent(new KeyboardEvent('keydown', { key: 'h' }));
    const isAnswered = (): boolean => /Play it|No way left|No sure win/.test(document.body.textContent);
    while (!isAnswered()) {
      if (performance.now() - began > 10_000) throw new Error(`No hint came: ${document.body.innerText}`);
      await new Promise(requestAnimationFrame);
    }
    return performance.now() - began;
  });
}

await withArcade({ viewport: { width: 1440, height: 900 } }, async (page) => {
  // An automatic move would change the position while it is being asked about.
  const options = {
    sendsSafeCardsUp: false,
    flipsReserve: false,
    finishes: false,
    hasFourColours: false,
    dealsOnlyWinnable: false,
  };
  await page.addInitScript(
    (text) => localStorage.setItem('coverdisk.cards.options', text),
    JSON.stringify({ version: 1, data: options }),
  );
  const times: number[] = [];
  for (let deal = 1; deal <= Number(process.argv[2] ?? 100); deal++) {
    const draw = DRAW_MODES[deal % 4];
    await open(page, draw ? midGame(thirteenOut, { deal, draw, rules: 'manual' }) : midGame(peanuts, { deal }));
    times.push(await timeHint(page));
  }
  times.sort((a, b) => a - b);
  const within = (share: number): string => `${Math.round(times[Math.ceil(share * times.length) - 1]!)} ms`;
  console.log(
    `A hint, over ${times.length} positions: median ${within(0.5)}, 9 in 10 within ${within(0.9)}, slowest ${within(1)}`,
  );

  await open(page, newRecord(thirteenOut, { deal: HARD_DEAL, draw: 'straight3', rules: 'manual' }));
  const { x, y } = (await page.locator('.card[data-pile="1"]').boundingBox())!;
  await page.keyboard.press('h');
  await page.mouse.move(x + 40, y + 40);
  await page.mouse.down();
  const counting = { isOver: false };
  const rate = framesPerSecond(page, 0.8).finally(() => (counting.isOver = true));
  for (let step = 0; !counting.isOver; step++)
    await page.mouse.move(x + 300 * Math.sin(step / 9), y + 200 + 100 * Math.cos(step / 9));
  const wasThinking = await page.getByText('Thinking…').isVisible();
  console.log(
    `Dragging: ${(await rate).toFixed(1)} frames a second, with the solver ${wasThinking ? 'at work throughout' : 'done before the end'}`,
  );
});

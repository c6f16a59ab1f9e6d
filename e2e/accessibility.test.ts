// Every screen, dialog, panel and ending. support/audit.ts says what each must pass.
import { deflateSync } from 'node:zlib';
import { expect, test, type TestContext } from 'vitest';
import { shotAt } from '../src/games/eight-ball/testing/shots.ts';
import { LOST_GAME, WON_GAMES } from '../src/games/patience/testing/games.ts';
import { CLEARING, EASY_CARDS } from '../src/games/peanuts/race/testing/easy-deal.ts';
import { playMatch } from '../src/games/sheep/bots/match.ts';
import { scratchFolder } from '../src/host/testing/scratch-folder.ts';
import { daysOfMonth, utcDayOf } from '../src/core/days.ts';
import { LONGEST_NAME } from '../src/core/text/names.ts';
import { bbsPlayer } from '../src/scores/bbs/caller-keys.ts';
import { Outbox } from '../src/scores/outbox.ts';
import { scoreOf } from '../src/scores/testing/scores.ts';
import { unwrap } from '../src/core/result.ts';
import { packGhost } from '../src/web/share/ghost.ts';
import { faultsOn } from './support/audit.ts';
import { sharedBrowser } from './support/browser.ts';
import { chooseFromMenu, NO_HELP, playMoves } from './support/card-player.ts';
import { stackDeck } from './support/lines.ts';
import { hostAs } from './support/online.ts';
import { beatAddress, CLEARANCE_DAY, clearanceInPar, packed } from './support/pool-clearance.ts';
import { untilPhase } from './support/pool-player.ts';
import { coverdisk, startServer } from './support/product.ts';
import { bestShotIn, FRAME_TO_BEAT } from './support/screens.ts';
import { cupInRound } from './support/sheep-cup.ts';
import { dropFile, PEN } from './support/sheep.ts';
import { linkToBeat, PAST_DAY, TRIAL_SCORE, trialNearItsEnd } from './support/sheep-solo.ts';
import { startTour, type Tour } from './support/tour.ts';

const WIDEST_NAME = 'W'.repeat(LONGEST_NAME);
const [PERFECT, WON] = [WON_GAMES[0]!, WON_GAMES[1]!];
const CARD_PLAYER = { 'cards.player': WIDEST_NAME, 'cards.options': NO_HELP };
const SHEEP_GAME = playMatch({ seed: 1, level: PEN, sheepTime: 5, sheepNumber: 1 }, [
  'hard',
  'hard',
  'easy',
  'easy',
]).record;

async function openTour(context: TestContext, expected?: RegExp, folder = scratchFolder()) {
  const [chromium, server] = await Promise.all([sharedBrowser(context), startServer([], folder)]);
  return startTour(chromium, server.url, expected);
}

const saved = (record: object, more = {}) => ({ record, elapsed: 0, ...more });
const lessItsLastMove = <Move>(record: { moves: readonly Move[] }) => ({ ...record, moves: record.moves.slice(0, -1) });

/** The menu, and each dialog in it but those that were seen elsewhere. */
async function seeMenu({ page, press, see, seeDialog }: Tour, menu: string, seen: RegExp) {
  await press(`${menu} menu`);
  await see('…', `${menu} menu`);
  const items = await page.getByRole('menuitem', { name: '…' }).allInnerTexts();
  await page.keyboard.press('Escape');
  for (const item of items.filter((each) => !seen.test(each))) {
    await chooseFromMenu(page, menu, item);
    await seeDialog();
  }
}

test('the audit finds each kind of fault', async (context) => {
  const { page } = await startTour(await sharedBrowser(context), 'about:blank');
  await page.setContent(`<button></button><div style="overflow: hidden; height: 9px"><button>Low</button></div>
    <p style="width: 330px">Wide</p><div class="overlay" style="position: fixed; inset: 0"></div>`);
  const faults = (await faultsOn(page, 'Bad')).join('\n');
  for (const fault of ['button-name', 'Low is cut off', 'sideways', 'behind a panel', 'Nothing has the focus'])
    expect(faults).toContain(fault);

  await page.setContent('<dialog><a href="#">Below</a></dialog><dialog><button></button></dialog>');
  await page.evaluate(() => document.querySelectorAll('dialog').forEach((dialog) => dialog.showModal()));
  expect((await faultsOn(page, 'Bad dialog')).join('\n')).toContain('button-name');
});

test('the front page, the saves, notices, the joining form and the screens of trouble', async (context) => {
  const { page, faults, visit, press, see, seeDialog, seeDialogsOf } = await openTour(
    context,
    /A planted fault|ERR_FAILED|status of 404/,
  );
  await visit('Front page', '#/', { '13out.options': 'damaged' });
  await see('Pick a disk');
  await visit('Crash', '#/13out');
  await page.getByText('could not be opened').waitFor();
  await visit('Front page', `#/${WIDEST_NAME}`);
  await see('There is no game called');
  for (let notice = 0; notice < 2; notice++) await press('Dismiss');
  await press('Your saves');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from('{}') });
  await see('Nothing was changed');
  await seeDialogsOf('Delete');
  await page.keyboard.press('Escape');

  await page.route('**/api/masthead', (route) =>
    route.fulfill({ json: { name: 'W'.repeat(32), news: 'W'.repeat(160) } }),
  );
  const resultOf = (isLate: boolean) => ({ words: '7 shots, par 6', merit: 0, isLate, isRanked: false });
  const days = [...daysOfMonth('2026-02'), utcDayOf(Date.now())];
  await visit('Front page', '#/', {
    '13out.game': saved(lessItsLastMove(LOST_GAME)),
    'today.results': Object.fromEntries(
      days.map((day, at) => [day, { sheep: resultOf(at === 3), '8ball': resultOf(true) }]),
    ),
  });
  await see('W'.repeat(160), 'with news, a game in play and a streak');
  await press('Calendar');
  await press('February 2026 Full month');
  await seeDialog();

  await visit('Join', '#/join');
  await page.getByLabel('Room code').fill('BCDF');
  await press('Join');
  await see(/no room/i);

  // Afresh, since the list of saves has loaded every game.
  await visit('Crash', '#/13out', {});
  await page.evaluate('void (HTMLDialogElement.prototype.showModal = () => { throw new Error("A planted fault"); })');
  await press('Help');
  await see('Disk error');
  await page.route('**/assets/*.js', (route) => route.abort());
  await visit('Missing files', '#/8ball');
  await see('Disk not ready');
  expect(faults).toEqual([]);
});

test('Peanuts!', async (context) => {
  const tour = await openTour(context);
  const { page, faults, visit, press, see, seeDialogsOf } = tour;
  const stored = { 'peanuts.game': saved(lessItsLastMove(PERFECT), { isTimed: true }), ...CARD_PLAYER };
  await visit('Peanuts', '#/peanuts', stored);
  await see('Time left', 'table');
  await seeDialogsOf('New', 'Options', 'Help');
  await press('Door screen');
  await see('Door screen');
  await press('Door screen');
  await playMoves(page, PERFECT.moves.slice(-1), ['click']);
  await see('You made it.');
  await seeDialogsOf('Share');
  await seeMenu(tour, 'Game', /Options/);

  const begun = { ...PERFECT, moves: PERFECT.moves.slice(0, 6) };
  await visit('Peanuts', '#/peanuts', { 'peanuts.game': saved(begun, { isTimed: true, elapsed: 599_900 }) });
  await see('Practise from there');
  await press('Practise from there');
  await press('Hint');
  await see('Play it');

  await visit('Peanuts', '#/peanuts', {});
  await see('Skip', 'guided deal');
  await press('Skip the guide');
  await see('It can be won');
  await press('Change the difficulty');
  await tour.seeDialog();

  await visit('Ghost', `#/peanuts?beat=${unwrap(await packGhost(WIDEST_NAME, { ...PERFECT, engine: 1 }, true))}`);
  await see('You get the same deal');
  await press('Start');
  await see('Time left', 'table');
  await press('Give up');
  await page.getByRole('dialog').press('y');
  await see('Try again');
  expect(faults).toEqual([]);
});

test('13 Out', async (context) => {
  const tour = await openTour(context);
  const { page, faults, visit, press, see, seeDialogsOf } = tour;
  await visit('13 Out', '#/13out', { '13out.game': saved(lessItsLastMove(LOST_GAME)), ...CARD_PLAYER });
  await see('Redo', 'table');
  await seeDialogsOf('Options', 'Help');
  await seeMenu(tour, 'Game', /Options|Pick/);
  await seeMenu(tour, 'Help', /Rules/);
  await press('Hint');
  await see('Take me back there');
  await press('Review the game');
  await see('Mistake: from');
  await press('Close the review');
  await press('See the table');
  await see('Redo', 'lost table');

  await visit('13 Out', '#/13out', { '13out.game': saved(lessItsLastMove(WON)), ...CARD_PLAYER });
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await playMoves(page, WON.moves.slice(-1), ['click']);
  await page.locator('.endgame').waitFor();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await see('All 52 are out!');
  await page.keyboard.press('Escape');
  await see('You won!');
  expect(faults).toEqual([]);
});

test('the score tables and the replays behind them', async (context) => {
  const folder = scratchFolder();
  const endedAt = new Date().toISOString();
  const scores = [
    scoreOf('a', WIDEST_NAME, 52, { record: { ...PERFECT, engine: 1 }, endedAt }),
    scoreOf('b', WIDEST_NAME, 52, { record: { ...WON, engine: 1 }, board: '13out/straight3' }),
    scoreOf('c', WIDEST_NAME, 40, { endedAt, day: endedAt.slice(0, 10) }),
    ...Array.from({ length: 11 }, (_, index) => scoreOf(index, `Player ${index}`, 11 + index)),
    scoreOf('d', WIDEST_NAME, 45, { player: bbsPlayer(WIDEST_NAME, WIDEST_NAME), endedAt }),
  ];
  for (const score of scores) new Outbox(folder.path).put(score);
  coverdisk('bbs', 'add', WIDEST_NAME, '--dir', folder.path);
  const { page, faults, visit, press, see, seeDialogsOf } = await openTour(context, /status of 404|ERR_FAILED/, folder);

  await visit('Scores', '#/scores?period=all');
  await see('Show all');
  await see('BBS league');
  await visit('Scores of Sheep', '#/scores?game=sheep');
  await see('No scores yet this month.');
  await visit('Replay of Peanuts', `#/peanuts?watch=${scores[0]!.id}`);
  await see('Watching');
  await seeDialogsOf('Options', 'Help');
  await visit('Replay of 13 Out', `#/13out?watch=${scores[1]!.id}`);
  await page.getByRole('slider').press('End');
  await see('Try this deal');
  await press('Review');
  await see(/^Won, /, 'review');
  await visit('Replay of cards', '#/13out?watch=none');
  await see('No replay');
  await visit('Replay of Sheep', '#/sheep?watch=none');
  await see('No replay');

  await page.route('**/api/**', (route) => route.abort());
  await visit('Scores', '#/scores?period=all');
  await see('No server');
  expect(faults).toEqual([]);
});

test('the daily deals', async (context) => {
  const { page, faults, visit, press, see } = await openTour(context, /ERR_FAILED/, scratchFolder());
  await visit('Daily Peanuts', '#/peanuts?ranked');
  await see('with one ranked try');
  await visit('Daily 13 Out', '#/13out?daily');
  await see(/^Give up$/, 'table');
  await press('Give up');
  await page.getByRole('dialog').press('y');
  await see('Others see you as');
  await page.reload();
  await see('Practise it');
  await visit('Daily deal of no date', '#/13out?daily=soon');
  await see('is not a date');

  await page.route('**/api/**', (route) => route.abort());
  await visit('Daily deal with no server', '#/13out?daily', {});
  await press('Give up');
  await page.getByRole('dialog').press('y');
  await see('Played on this device');
  expect(faults).toEqual([]);
});

test('8 Ball', async (context) => {
  const { page, faults, visit, press, see, seeDialogsOf } = await openTour(context);
  const options = { names: ['W'.repeat(12), 'M'.repeat(12)] };
  await visit('Pool', '#/8ball', { '8ball.options': options });
  await see('open table', 'table');
  await seeDialogsOf('Options', 'Help', 'Share');
  await press('Spin');
  await see('Centre', 'spin');
  await press('Done');
  await page.keyboard.press('q');
  await see('Directory of', 'boss key');
  await page.keyboard.press('Escape');
  await press('Menu');
  await see('Back to the table', 'menu');
  await press('Ladder');
  await see('Best clearance', 'ladder');
  await press('Play Tilly');
  await see('Rung 1', 'ladder match');
  await press('Menu');
  await press(/^Practice/);
  await press('Show me a shot');
  await see('Play this shot');
  for (const graphics of ['CGA', 'EGA', 'VGA']) {
    await press('Menu');
    await press(graphics);
    await press('Classic');
    await press('Back to the table');
    await see('Practice', graphics);
  }

  const potsBoth = bestShotIn({ balls: { white: [0, -0.2], red1: [0, 0.25], yellow1: [0, 0.4], black: [0.4, 0] } });
  await visit('Pool', '#/8ball', { '8ball.game': saved(potsBoth), '8ball.match': { mode: 'match', tally: [0, 0] } });
  await see('Yellows', 'choice of colour');

  const weakBreak = { format: 1, game: '8ball', setup: { rules: 'wpa', rack: 1 }, moves: [shotAt([0.4, 0], 1)] };
  await visit('Pool', '#/8ball', { '8ball.game': saved(weakBreak), '8ball.match': { mode: 'match', tally: [0, 0] } });
  await see('They break', 'choice after a weak break');
  const onBlack = { rules: 'wpa', balls: { white: [0, 0], black: [0, 0.3] }, colours: ['red', 'yellow'] };
  await visit('Pool', '#/8ball', {
    '8ball.game': saved({ ...weakBreak, setup: onBlack, moves: [] }),
    '8ball.match': { mode: 'match', tally: [0, 0] },
  });
  await see('lit pocket', 'call for the black');

  const record = bestShotIn({ balls: { white: [0, 0.2], black: [0, 0.36] }, colours: ['red', 'yellow'], turn: 1 });
  await visit('Pool', '#/8ball', {
    '8ball.game': saved(lessItsLastMove(record)),
    '8ball.match': { mode: 'match', tally: [10, 10], computer: 'hard' },
    '8ball.options': options,
  });
  await see('Rematch', 'ending');
  await visit('Pool', '#/8ball', {
    '8ball.ladder': {
      players: [
        { name: options.names[0], level: null },
        { name: '', level: 'rung4' },
      ],
      format: { rules: '1991', isOpen: true, race: { id: 'a', at: 1, raceTo: 3 } },
      tally: [3, 2],
      current: { record, seats: [1, 0] },
    },
  });
  await see('will play you now', 'end of a ladder match');
  expect(faults).toEqual([]);
});

test('the drills of 8 Ball, a won frame of spots and stripes, its replay and its review', async (context) => {
  const { page, faults, visit, press, see } = await openTour(context);
  await visit('Drills', '#/8ball?drill', { '8ball.drills': { stars: { long: 2 } } });
  await see('2 of 63 stars', 'list');
  await press(/^The straight pot/);
  await see('in the rings', 'table');
  for (const key of ['ArrowDown', 'Space']) await page.keyboard.press(key);
  await see('Next drill', 'result');

  const balls = { white: [0, 0.2], black: [0, 0.36], yellow1: [0.5, 0] };
  const record = bestShotIn({ rules: 'wpa', balls, colours: ['red', 'yellow'] });
  await visit('Pool', '#/8ball', {
    '8ball.game': saved(record),
    '8ball.match': { mode: 'match', tally: [1, 0], computer: 'easy' },
  });
  await see('Best visit', 'won frame');
  await visit('Pool replay', `#/8ball?watch=${deflateSync(JSON.stringify(record)).toString('base64url')}`);
  await see('Try this shot');
  const missed = { ...record, names: [WIDEST_NAME, WIDEST_NAME], moves: [shotAt([0.5, 0.2], 0.3)] };
  await visit('Pool review', `#/8ball?watch=${deflateSync(JSON.stringify(missed)).toString('base64url')}`);
  await press('Review');
  await see('Better:', 'notes');
  await press('Try it again');
  await see('Shot 1 again');
  expect(faults).toEqual([]);
});

test('the daily clearance, and the games of pool that a friend has sent', async (context) => {
  const { faults, visit, press, see } = await openTour(context);
  const record = clearanceInPar();
  await visit('Clearance', `#/8ball?daily=${CLEARANCE_DAY}`, {
    '8ball.tries': { [CLEARANCE_DAY]: { record, isOver: true, isLate: true } },
    '8ball.clearances': { one: { par: 8, shots: 7 }, two: { par: 9, shots: null } },
  });
  await see('daily tables', 'result');
  await visit('Clearance to beat', beatAddress(WIDEST_NAME, record));
  await see('Shot 1', 'table');
  await press('Give up');
  await press('Give up');
  await see('6 balls left. W', 'result');
  await visit('Clearance replay', `#/8ball?watch=${packed({ ...record, names: [WIDEST_NAME], moves: [] })}`);
  await see('Shot 1');
  await visit('Frame to beat', beatAddress(WIDEST_NAME, FRAME_TO_BEAT));
  await see('Beat that!');
  expect(faults).toEqual([]);
});

test('Sheep', async (context) => {
  const folder = scratchFolder();
  folder.write('torn.lvl', '2 1 1\n13\n');
  const { page, faults, visit, press, see, seeDialogsOf } = await openTour(context, undefined, folder);
  await visit('Sheep', '#/sheep?setup');
  await page.getByText('cannot be played').press('Enter');
  await see('torn.lvl', 'setup');
  await seeDialogsOf('Options', 'Help', 'Set keys', 'Share or add', 'More');
  await press('Editor');
  await see('Try it', 'editor');
  await seeDialogsOf('Share');
  await press('Done');
  await press('Start');
  await see('Medium bot', 'game');
  await press('Pause');
  await see('Paused');

  const lastTick = SHEEP_GAME.moves.at(-1)!;
  const record = { ...SHEEP_GAME, moves: [...SHEEP_GAME.moves.slice(0, -1), { ...lastTick, tick: lastTick.tick - 1 }] };
  await visit('Sheep', '#/sheep', { 'sheep.game': saved(record) });
  await press(/^Resume/);
  await see('Play again', 'ending');
  await seeDialogsOf('Winners');
  await press('Watch again');
  await see(/\d \/ \d/, 'replay');
  expect(faults).toEqual([]);
});

test("Sheep's trial and ghost", async (context) => {
  const { faults, visit, press, see, seeDialogsOf } = await openTour(context);
  await visit('Sheep trial', `#/sheep?daily=${PAST_DAY}`, {
    'sheep.daily.series': trialNearItsEnd({ day: PAST_DAY, isLate: true }),
  });
  await press(/^Resume/);
  await see(/bot scored|which scored/, 'ending');
  await seeDialogsOf('Share', 'Help');
  await visit('Sheep trial', '#/sheep?setup');
  await press('More');
  await seeDialogsOf('Best trials');
  await visit('Sheep ghost', await linkToBeat(WIDEST_NAME), {
    'sheep.ghost.series': trialNearItsEnd({ toBeat: TRIAL_SCORE }),
  });
  await see('Paused');
  await press(/^Resume/);
  await see('A tie with', 'ending');
  await visit('Sheep ghost', '#/sheep?beat=torn');
  await see('No game to beat');
  expect(faults).toEqual([]);
});

test("Sheep's party cup", async (context) => {
  const { page, faults, visit, press, see, seeDialogsOf } = await openTour(context);
  await visit('Sheep cup', '#/sheep?cup');
  await see('Add a player', 'setup');
  await seeDialogsOf('Options', 'Help');
  await visit('Sheep cup', '#/sheep?cup', { 'sheep.cup.series': cupInRound(5, 1, 'touch', WIDEST_NAME.slice(0, 12)) });
  await see('Round 5 of 5');
  await press(/^Play/);
  await see('the cup!', 'ending');
  await press('Watch again');
  await page.getByRole('slider').focus();
  await see(/\d \/ \d/, 'replay');
  expect(faults).toEqual([]);
});

test('a Peanuts race and its replay', async (context) => {
  stackDeck(EASY_CARDS, 'worker');
  const { page, faults, visit, press, see, seeDialog } = await openTour(context);
  await visit('Race', '#/peanuts', CARD_PLAYER);
  await chooseFromMenu(page, 'Game', 'Race a friend');
  await page.getByRole('radio', { name: '8', exact: true }).click();
  await page.getByLabel('Easy').click();
  await see('Room code', 'lobby');
  await press('Start with bots');
  await playMoves(page, CLEARING.slice(0, 4), ['keys']);
  await see('Start again', 'table');
  await playMoves(page, CLEARING.slice(4), ['keys']);
  await see('Rematch', 'ending');
  await press('Help');
  await seeDialog();
  await press('Watch the race');
  await press('Pause');
  await see('Share', 'replay');
  await press('Share');
  await seeDialog();
  expect(faults).toEqual([]);
});

test('the rooms of 8 Ball and Sheep', async (context) => {
  const { page, faults, visit, press, see, seeDialog } = await openTour(context, /status of 404/);
  await visit('Online pool', '#/8ball');
  await press('Play a friend');
  await hostAs(page, WIDEST_NAME);
  await see('Room code', 'lobby');
  await press('Start with a bot');
  await untilPhase(page, 'aiming');
  await see('Concede', 'table');
  await press(/^Room /);
  await seeDialog();
  await press('Concede');
  await page.getByRole('dialog').press('y');
  await see('Rematch', 'ending');

  await visit('Online Sheep', '#/sheep?setup');
  await page.getByRole('region', { name: 'New game' }).waitFor();
  await dropFile(page, 'Pen.lvl', PEN);
  await expect.poll(() => page.getByLabel('Level', { exact: true }).inputValue()).toBe('Pen');
  await press('Play with friends');
  await page.getByLabel('Sheep Time').fill('5');
  await page.getByLabel('Sheep Number').fill('1');
  await see('Room code', 'lobby');
  await press('Start with bots');
  await page.getByRole('timer').waitFor();
  await see(/^Room/, 'game');
  await press('Options');
  await seeDialog();
  await see('Rematch', 'ending');
  await press(/^Room /);
  await seeDialog();

  await visit('No such room', '#/8ball?room=BCDF');
  await see('Not connected');
  expect(faults).toEqual([]);
});

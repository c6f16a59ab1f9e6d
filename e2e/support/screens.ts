// The way to each screen that lies a step beyond a game's own table. The monkey and the three browsers visit them all.
import { expect } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { frameOf, shotAt } from '../../src/games/eight-ball/testing/shots.ts';
import { WON_GAMES } from '../../src/games/patience/testing/games.ts';
import { speedAt } from '../../src/web/eight-ball/state/speed-bar.ts';
import { packGhost } from '../../src/web/share/ghost.ts';
import { beatAddress, clearanceInPar, packed } from './pool-clearance.ts';
import { plan } from './pool-player.ts';
import { RoomClient } from './room-client.ts';

export type Screen = {
  readonly name: string;
  readonly address: string;
  /** The events of a party that another screen has opened. Its code ends the address. */
  readonly party?: readonly string[];
  /** How the names of the controls to press there begin. */
  readonly presses?: readonly string[];
  /** A selector for what only that screen has. */
  readonly shows: string;
};

export function bestShotIn(setup: object) {
  const { aim, level } = plan(frameOf(setup), (point) => point);
  return { format: 1, game: '8ball', setup, moves: [shotAt(aim, speedAt(level))] };
}

const ON_THE_BLACK = { balls: { white: [0, 0.2], black: [0, 0.36] }, colours: ['red', 'yellow'] };
const WON_FRAME = bestShotIn(ON_THE_BLACK);
export const FRAME_TO_BEAT = { ...WON_FRAME, setup: { ...ON_THE_BLACK, computer: { level: 'rung3', player: 1 } } };
const MISSED_SHOT = { ...WON_FRAME, moves: [shotAt([0.5, 0.2], 0.3)] };

/** The presses that start a party at one screen, without its first few events. */
const partyAfter = (dropped: number) => [
  'Join with the keyboard',
  'Change',
  ...Array(dropped).fill('Remove event 1'),
  'Close',
  'Start the party',
  'Ready',
];

const onPhoneAt = (event: string, shows: string): Screen => ({
  name: `a phone in a party's ${event}`,
  address: '#/party?view=phone&room=',
  party: [event],
  presses: ['Join', 'Start the party', 'Ready'],
  shows,
});

export const SCREENS: readonly Screen[] = [
  { name: "13 Out's ranked deal", address: '#/13out?daily', shows: '.card' },
  { name: 'a past deal of Peanuts', address: '#/peanuts?daily=2026-03-14', shows: '.daily-badge' },
  {
    name: "a card game's review",
    address: `#/13out?beat=${unwrap(await packGhost('Ann', { ...WON_GAMES[1]!, engine: 1 }))}`,
    presses: ['Start', 'Hint', 'Play it', 'Give up', 'Give up', 'Review the game'],
    shows: '.review-caption',
  },
  {
    name: 'a race',
    address: '#/peanuts',
    presses: ['Game menu', 'Race a friend', 'Start with'],
    shows: '.race-table',
  },
  { name: "pool's ranked clearance", address: '#/8ball?daily', shows: '.pool-table[data-phase=aiming]' },
  { name: 'a clearance to beat', address: beatAddress('Ada', clearanceInPar()), shows: '.pool-pace' },
  { name: 'a frame to beat', address: beatAddress('Ada', FRAME_TO_BEAT), shows: '.pool-table' },
  { name: 'the ladder', address: '#/8ball', presses: ['Menu', 'Ladder'], shows: '.ladder-rungs' },
  { name: 'the drills', address: '#/8ball?drill', shows: '.drill-lessons' },
  {
    name: "pool's review",
    address: `#/8ball?watch=${packed(MISSED_SHOT)}`,
    presses: ['Review'],
    shows: '.review-shot',
  },
  { name: "Sheep's ranked trial", address: '#/sheep?daily', shows: '.sheep-scores' },
  { name: "Sheep's cup", address: '#/sheep?cup', presses: ['Start', 'Play'], shows: '.sheep-plates' },
  { name: "a party's Sheep", address: '#/party', presses: partyAfter(0), shows: '.sheep-field' },
  { name: "a party's Killer", address: '#/party', presses: partyAfter(3), shows: '.killer-status' },
  onPhoneAt('sheep', '.sheep-stick'),
  onPhoneAt('race', '.race-table'),
  onPhoneAt('killer', '.killer-shoot, .killer-waiting'),
  { name: 'the score page', address: '#/scores', shows: '.score-periods' },
  {
    name: 'a link to another device',
    address: '#/',
    presses: ['Link a device', 'Show a code'],
    shows: '.link-signs',
  },
];

/** Runs in the page. Gives `done`, or else the names of all that could be pressed. */
function pressNamed(name: string) {
  const scope = [...document.querySelectorAll('dialog')].at(-1) ?? document;
  const nameOf = (control: HTMLElement) => (control.getAttribute('aria-label') ?? control.textContent).trim();
  const controls = [...scope.querySelectorAll<HTMLElement>('a, button, [role=menuitem]')].filter(
    (each) => each.getClientRects().length > 0 && !each.closest('[inert], :disabled, [aria-disabled=true]'),
  );
  const control = controls.findLast((each) => nameOf(each).startsWith(name));
  control?.click();
  return control ? 'done' : controls.map(nameOf).join(', ');
}

type Visitor = { visit(address: string): Promise<unknown>; evaluate(expression: string): Promise<string> };

async function openParty(url: string, events: readonly string[]) {
  const screen = new RoomClient('Screen');
  const room = await screen.open(url, 'party', { events, players: 2 });
  await screen.join(url, room);
  return room.code;
}

export async function openScreen(url: string, visitor: Visitor, { name, address, party, presses = [], shows }: Screen) {
  const until = (expression: string, message: string) =>
    expect.poll(() => visitor.evaluate(expression), { message: `${name}: ${message}`, interval: 100 }).toBe('done');
  await visitor.visit(party ? address + (await openParty(url, party)) : address);
  for (const press of presses) await until(`(${String(pressNamed)})(${JSON.stringify(press)})`, press);
  await until(`document.querySelector(${JSON.stringify(shows)}) ? 'done' : document.body.innerText`, shows);
}

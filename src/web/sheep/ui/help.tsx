import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { clockFace } from '../../../core/session/clock.ts';
import { unwrap } from '../../../core/result.ts';
import { TICKS_PER_SECOND } from '../../../core/rules/ticks.ts';
import { craftAt } from '../../../games/sheep/craft.ts';
import { ACTIONS } from '../../../games/sheep/keys.ts';
import { parseLevel } from '../../../games/sheep/level.ts';
import { FALL_TICKS } from '../../../games/sheep/rules.ts';
import {
  earlyPoints,
  FALL_POINTS,
  isTrial,
  latePoints,
  SHEEP_POINTS,
  TRIAL_SECONDS,
  USUAL_POINTS,
  type Scoring,
  type Terms,
} from '../../../games/sheep/scoring.ts';
import type { SheepView } from '../../../games/sheep/world.ts';
import { KeyList, type KeyRow } from '../../ui/forms/fields.tsx';
import { useCanvas } from '../../ui/hooks/use-canvas.ts';
import { Effects } from '../draw/effects.ts';
import { Overhead } from '../draw/overhead/overhead.ts';
import { keyName } from '../input/key-names.ts';
import { options } from '../state/options.ts';
import { playerName, pointsText, sheepOdds } from './wording.ts';

const PICTURE_LEVEL = '11 4 4\n22221111110\n21111111111\n21111001111\n01111001110';

const PICTURE: SheepView = {
  tick: 0,
  crafts: [
    { ...craftAt({ x: 2.4, y: 2.7 }, { x: 0.8, y: -0.6 }), thrust: 1 },
    { ...craftAt({ x: 8, y: 3 }, { x: 0.6, y: -0.8 }), thrust: 1 },
  ],
  bubbles: [
    { x: 4.2, y: 1.6, animal: 'pig', born: 0 },
    { x: 4.1, y: 3.5, animal: 'donkey', born: 0 },
    { x: 6.4, y: 0.8, animal: 'cow', born: 0 },
    { x: 9.7, y: 1.5, animal: 'sheep', born: 0 },
  ],
  scores: [0, 0],
  shepherd: null,
};

function Picture(): VNode {
  const overhead = useMemo(() => new Overhead(unwrap(parseLevel(PICTURE_LEVEL))), []);
  const scene = {
    view: PICTURE,
    effects: new Effects(),
    names: [0, 1].map(playerName),
    watched: [0, 1],
    stars: 200,
    headroom: 0,
    time: 0,
  };
  const canvas = useCanvas((frame) => frame.isBlank && overhead.draw(frame, scene));
  const label =
    'Two craft on a grid with a wall and a hole. A pig, a donkey and a cow float in bubbles, and a sheep in a golden one.';
  return (
    <figure>
      <canvas ref={canvas} class="sheep-picture" role="img" aria-label={label} />
    </figure>
  );
}

type Setting = { readonly keys: readonly KeyRow[]; readonly start: string; readonly note: VNode };

/** What differs with the place where a game runs. `start` is what a gamepad's Start does. */
const SETTINGS = {
  local: {
    keys: [
      [['Esc'], 'Pause and resume'],
      [['Enter'], 'Start, or play again'],
    ],
    start: 'pauses',
    note: (
      <>
        <b>New</b> chooses the players and the level, and leads to the level editor, the daily trial and Play with
        friends.
      </>
    ),
  },
  room: {
    keys: [[['Enter'], 'Ask for a rematch']],
    start: 'asks for a rematch',
    note: (
      <>
        <b>An online game never pauses.</b> Your craft coasts while you are away. New leaves the room.
      </>
    ),
  },
  ranked: {
    keys: [],
    start: 'begins practice after the end',
    note: (
      <>
        <b>The server’s clock never pauses.</b> Of two equal scores, the one reached sooner ranks higher.
      </>
    ),
  },
} satisfies Record<string, Setting>;

export type HelpProps = { readonly terms: Terms; readonly setting?: keyof typeof SETTINGS };

const TrialRules = (): VNode => (
  <ul>
    <li>
      In a trial you have {TRIAL_SECONDS} seconds, and no rival. Fly into a bubble to pop it, for {USUAL_POINTS} points.
    </li>
    <li>Each pop brings a new bubble, in the same place for everyone. There is no sheep.</li>
    <li>
      Your craft drifts, so brake early. A fall costs no points, but you wait {FALL_TICKS / TICKS_PER_SECOND} seconds
      and go back to the start.
    </li>
  </ul>
);

const GameRules = ({ scoring }: { readonly scoring: Scoring }): VNode => (
  <ul>
    <li>Fly into a bubble to pop it. A donkey, cow or pig scores {pointsText(earlyPoints(scoring))}.</li>
    <li>
      Your craft drifts, so brake early. Falling off the grid costs {pointsText(-FALL_POINTS)}. You come back with a
      shield that lasts a moment.
    </li>
    <li>Craft bounce off walls and off each other. A good shove sends a rival over the edge.</li>
    <li>
      Sheep Time comes after {clockFace(scoring.sheepTime)}. From then on, {sheepOdds(scoring.sheepNumber)} is golden
      and holds a sheep, and any other scores {pointsText(latePoints(scoring))}.
    </li>
    <li>
      The first sheep popped scores {pointsText(SHEEP_POINTS)} and ends the game. <b>The highest score wins</b>, so
      leave the sheep alone if you are far behind.
    </li>
  </ul>
);

export function Help({ terms, setting = 'local' }: HelpProps): VNode {
  const { keys: ownKeys, start, note } = SETTINGS[setting];
  const seats = options.value.keys.map((keys, player): KeyRow => [
    ACTIONS.map((action) => keyName(keys[action])),
    `${playerName(player)}: thrust, left, brake, right`,
  ]);
  return (
    <>
      <Picture />
      {isTrial(terms) ? <TrialRules /> : <GameRules scoring={terms} />}
      <h3>Controls</h3>
      <KeyList rows={[...seats, ...ownKeys]} />
      <ul>
        <li>
          <b>Touch or mouse:</b> tap a place to be flown there by a safe route, or hold to follow the pointer.
        </li>
        <li>
          <b>Gamepad:</b> press a button to join, at any time. The stick steers, A or the right trigger thrusts, B or
          the left trigger brakes, and Start {start}.
        </li>
        <li>
          <b>Assist:</b> you only steer. Thrust, and braking at edges, are done for you.
        </li>
        <li>{note}</li>
      </ul>
    </>
  );
}

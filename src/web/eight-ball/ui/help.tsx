import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BallId, TablePoint } from '../../../games/eight-ball/balls.ts';
import { BALL_RADIUS } from '../../../games/eight-ball/physics/constants.ts';
import { hasNumberedBalls, RULE_TITLES, type RuleName } from '../../../games/eight-ball/referee/rule-sets.ts';
import { MOST_TIME_FOULS } from '../../../protocol/games/eight-ball.ts';
import { KeyList, type KeyRow } from '../../ui/forms/fields.tsx';
import { rackedOrientations } from '../state/ball-orientation.ts';
import { ModernPainter } from '../draw/painter.ts';
import { traySlot } from '../draw/projection.ts';
import type { TableScene } from '../draw/scene.ts';
import { settings, type Control } from '../state/settings.ts';

const AIMING_KEYS: Record<Control, readonly KeyRow[]> = {
  modern: [
    [['←', '→'], 'Turn the cue. Hold to go faster.'],
    [['↓', '↑'], 'Draw it back, or let it forward'],
    [['I', 'J', 'K', 'L'], 'Spin: top, left, screw and right'],
    [['Space'], 'Shoot, or hurry the balls along'],
  ],
  classic: [
    [['←', '↑', '↓', '→'], 'Move the cursor. Hold to go faster.'],
    [['Space'], 'Accept the aim, shoot, or hurry the balls along'],
  ],
};

const KEYS: readonly KeyRow[] = [
  [['Shift'], 'Make the arrows fine'],
  [['Backspace'], 'Think again'],
  [['H'], 'Pick up a white in hand, or put it down'],
  [['R', 'Y'], 'Choose reds or yellows'],
  [['P', 'B', 'T'], 'After a bad break: play on, break, or let them break'],
  [['P'], 'Call the next pocket for the black'],
  [['V'], 'Replay the last shot slowly'],
  [['C'], 'Ask the coach, in Practice'],
  [['Ctrl', 'Z'], 'Take back a move, in Practice'],
  [['M', 'Esc'], 'Stop, for the main menu'],
  [['S'], 'Sound on or off'],
  [['Q'], 'The boss key. Esc comes back.'],
];

const STEPS: Record<Control, readonly string[]> = {
  modern: [
    'Point with the mouse, or tap and then drag with a finger. A slow drag is a fine one.',
    'For spin, press Spin and touch the white where the cue should.',
    'With a mouse, press, pull back and let go. With a finger, pull the bar on the right down and let go.',
  ],
  classic: [
    'Put the cursor where the centre of the white should go, and click, lift your finger or press Space.',
    'The speed bar rises and falls. Click, tap or press Space again to shoot at that speed.',
  ],
};

const RULES: Record<RuleName, readonly string[]> = {
  1991: [
    'The first colour that you pot fairly is yours. If both drop at once, you choose.',
    'A foul gives your opponent two shots, and a pot does not use one up.',
  ],
  pub: [
    'The first colour that you pot fairly is yours. To pot your opponent’s is a foul.',
    'A foul gives your opponent two shots, and the first may hit any ball.',
    'The white is small, and goes behind the line for the break and after it is potted.',
    'The black on the break is a new rack.',
  ],
  blackball: [
    'A break must pot a ball or send two past the middle. The first colour potted after it is yours.',
    'After a weaker break, your opponent may break a new rack.',
    'After the contact, a ball must drop or reach a cushion, unless you were snookered.',
    'Your opponent’s ball may drop only along with one of yours.',
    'A foul gives your opponent a free shot at any ball, from behind the line if they wish, and then their turn.',
  ],
  international: [
    'A break must pot three balls or send them past the middle. After it, claim a colour by hitting and potting it.',
    'After a weaker break, your opponent says who breaks a new rack.',
    'If the white has no way through to a ball that you are on, the frame starts again.',
    'After the contact, a ball must drop or reach a cushion.',
    'A foul lets your opponent put the white anywhere.',
    'The black needs a shot of its own.',
  ],
  wpa: [
    'A break must pot a ball or send four to a cushion, or your opponent may have a new rack. The first ball potted after it gives you spots or stripes.',
    'The black on the break goes back on its spot, or you may break again.',
    'After the contact, a ball must drop or reach a cushion.',
    'A foul lets your opponent put the white anywhere. On the break, it goes behind the line, and must cross that line before it hits a ball there.',
    'The black needs a shot of its own, and loses in any pocket but the lit one. The light follows your aim. For another, tap it or press Pocket.',
    'Other balls are not called, so a fluke counts.',
  ],
};

const listed = (lines: readonly string[]): VNode[] => lines.map((line) => <li key={line}>{line}</li>);

const PICTURE = { width: 600, height: 320, pixelRatio: 2 };
const WHITE: TablePoint = [-0.2, -0.16];
/** One ball's width behind red1, on the line from the top right pocket. */
const AIM: TablePoint = [0.456, 0.1746];
const LAYOUT: readonly (readonly [BallId, TablePoint])[] = [
  ['white', WHITE],
  ['red1', [0.498, 0.203]],
  ['red2', [-0.55, 0.22]],
  ['red3', [0.2, -0.28]],
  ['yellow1', [0.62, -0.15]],
  ['yellow2', [-0.08, 0.24]],
  ['black', [0.4, -0.06]],
  ['red4', traySlot(0)],
  ['yellow3', traySlot(1)],
  ['yellow4', traySlot(2)],
];

function examplePot(hasNumbers: boolean): TableScene {
  const orientations = rackedOrientations(hasNumbers);
  return {
    balls: LAYOUT.map(([id, at]) => ({ id, at, radius: BALL_RADIUS, orientation: orientations.get(id)!, sunk: 0 })),
    hasNumbers,
    cue: { white: WHITE, aim: AIM, drawn: 0.1, opacity: 1 },
    cursor: { from: WHITE, at: AIM, isSet: true, hasLine: true },
    bar: { level: 0.55, isLive: true, isPulled: settings.peek().control === 'modern' },
  };
}

function Picture({ hasNumbers }: { readonly hasNumbers: boolean }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height, pixelRatio } = PICTURE;
  useLayoutEffect(() => {
    const ctx = canvas.current!.getContext('2d')!;
    ctx.scale(pixelRatio, pixelRatio);
    new ModernPainter(PICTURE, settings.peek().cloth).paint(ctx, examplePot(hasNumbers));
  }, []);
  return (
    <figure>
      <canvas
        ref={canvas}
        width={width * pixelRatio}
        height={height * pixelRatio}
        role="img"
        aria-label="The cursor touches a ball on the side away from a corner pocket, and the speed bar is half way up."
      />
      <figcaption class="pool-caption">
        To pot a ball, let the ring just touch it on the side away from the pocket.
      </figcaption>
    </figure>
  );
}

const FrameRules = ({ rules }: { readonly rules: RuleName }): VNode => (
  <>
    <h3>{RULE_TITLES[rules]} rules</h3>
    <ul>
      <li>Pot one of your own and you shoot again. Otherwise the turn passes.</li>
      <li>
        It is a foul to pot the white, to hit nothing, or to hit any ball first that is not yours. Once your seven are
        down, the black is yours.
      </li>
      {listed(RULES[rules])}
      <li>Pot the black too soon, or with a foul, and you lose.</li>
    </ul>
    <p>
      Practice has no rules. Move any ball, even out of the tray, and undo as often as you like. The coach shows the
      best pot, its chance and where the white will stop, and marks the speed on the bar.
    </p>
    <p>
      Play a friend gives you a link to send. A shot clock may then run. To let it run out is a foul, and{' '}
      {MOST_TIME_FOULS} in a row lose the frame. The winner scores a point for the frame, one for each of their own
      balls down, and one for each of the loser’s left.
    </p>
  </>
);

/** `instead` has the rules of a game that is not a frame. */
export function Help({ rules, instead }: { readonly rules: RuleName; readonly instead?: VNode }): VNode {
  const { control } = settings.value;
  const hasNumbers = hasNumberedBalls(rules);
  const groups = hasNumbers ? 'the spots (1 to 7) or the stripes (9 to 15)' : 'the spotted reds or the striped yellows';
  return (
    <>
      {instead ?? <p>Pot your seven balls, {groups}, and then the black.</p>}
      <Picture hasNumbers={hasNumbers} />
      <h3>A shot</h3>
      <ol>{listed(STEPS[control])}</ol>
      {!instead && <FrameRules rules={rules} />}
      <h3>Keys</h3>
      <KeyList rows={[...AIMING_KEYS[control], ...KEYS]} />
      <h3>Gamepad</h3>
      <p>
        The left stick aims, and the cross aims finely. The triggers draw the cue back and let it forward, and the right
        stick sets spin. A shoots, B thinks again, X picks up the white, Y replays, LB calls a pocket, RB asks the
        coach, and Start opens the menu.
      </p>
    </>
  );
}

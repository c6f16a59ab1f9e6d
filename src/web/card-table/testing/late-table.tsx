// The real card table on a session that answers each request only when the test calls `answer()`.
import { render } from 'preact';
import { LocalSession } from '../../../core/session/local-session.ts';
import { lateSession } from '../../../core/testing/late-session.ts';
import { thirteenOut } from '../../../games/thirteen-out/game.ts';
import '../../ui/base.css';
import { pageTimers } from '../../app/timers.ts';
import { PLANS } from '../../thirteen-out/draw/plans.ts';
import { CARD_BACKS } from '../draw/art/card-backs.tsx';
import { CardTable } from '../draw/card-table.tsx';
import { TableControl } from '../state/control.ts';

const waiting: (() => void)[] = [];
Object.assign(window, { waiting, answer: () => waiting.shift()!() });

const setup = JSON.parse(new URLSearchParams(location.search).get('setup')!);
const game = LocalSession.start(thirteenOut, setup, { timers: pageTimers });
const control = new TableControl(lateSession(game, () => new Promise((done) => waiting.push(done))));
const look = {
  cloth: 'green',
  plans: PLANS,
  back: CARD_BACKS[0]!,
  dragsOutline: false,
  hasFourColours: false,
  showsKeys: false,
} as const;

render(<CardTable control={control} look={look} />, document.body);

// A round of Sheep with party rules that a server runs: on the big screen, on a phone, or on a page that is both.
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { POINTS } from '../../../games/sheep/party/scoring.ts';
import type { PlayerStatus } from '../../../games/sheep/party/status.ts';
import { isOver } from '../../../games/sheep/party/world.ts';
import { COUNTDOWN_SECONDS } from '../../../protocol/games/sheep/messages.ts';
import type { RoundGreeting, SheepPartyNews, SheepPartyRequest } from '../../../protocol/games/sheep/party/messages.ts';
import { unpackRound } from '../../../protocol/games/sheep/party/record.ts';
import { pageTimers } from '../../app/timers.ts';
import { useNews, type EventViewProps } from '../../online/event-view.ts';
import { sofaDevices } from '../../online/sofa.ts';
import { ANIMALS } from '../../ui/animals.tsx';
import { playCount } from '../audio/sounds.ts';
import { isTouchScreen } from '../input/key-names.ts';
import { PartyPicture } from './draw/picture.ts';
import { useSteering, type SteeredSeat } from './input/use-steering.ts';
import { RemoteRound } from './online/remote-round.ts';
import { SteeringSender } from './online/steering-sender.ts';
import { Field } from './ui/field.tsx';
import { KeyLegend } from './ui/key-legend.tsx';
import { Crown } from './ui/plates.tsx';
import { OwnTouchPad, TouchPad } from './ui/touch-pad.tsx';
import { ordinal } from '../../../core/text/text.ts';

export { Lesson } from './ui/lesson.tsx';

/** The whole seconds until a time, and 0 from then on. */
function useCount(startsAt: number, isHeard: boolean): number {
  const [, wake] = useState(0);
  const left = startsAt - pageTimers.now();
  const count = Math.max(0, Math.ceil(left / 1000));
  useEffect(() => (left > 0 ? pageTimers.after((left % 1000) + 1, () => wake(left)) : undefined));
  useEffect(() => (isHeard && count > 0 && count <= COUNTDOWN_SECONDS ? playCount() : undefined), [count]);
  return Math.min(count, COUNTDOWN_SECONDS);
}

function adviceFor({ state, help, hasCrown, place }: PlayerStatus, count: number): string {
  if (count > 0) return `Look at the screen: ${count}`;
  if (state === 'finished') return place === 1 ? 'You win the round!' : 'The round is over.';
  if (state === 'falling') return 'You fell! Back in a moment.';
  if (help > 1) return `Catch up: your pops score ×${help}!`;
  return hasCrown ? `You lead. Shoving you pays ${POINTS.crown}!` : 'Pop bubbles, and stay on the floor.';
}

export function EventView({ link, feed, role, onRecord }: EventViewProps<SheepPartyRequest, SheepPartyNews>): VNode {
  const [greeting, setGreeting] = useState<RoundGreeting>();
  const [startsAt, setStartsAt] = useState(0);
  const [status, setStatus] = useState<PlayerStatus>();
  /** The round that is shown stays until the next has had an update, so that nothing blinks as a line comes back. */
  const [round, setRound] = useState<RemoteRound>();
  const newest = useRef<RemoteRound>(null);
  const isPhone = role === 'phone';

  useNews(feed, (news) => {
    if (news instanceof Uint8Array) {
      newest.current?.hear(news);
      if (newest.current !== round) setRound(newest.current ?? undefined);
      if (onRecord && newest.current && isOver(newest.current.snapshot().view)) link.send({ type: 'record' });
    } else if (news.type === 'round') {
      newest.current = new RemoteRound(news, pageTimers);
      setGreeting(news);
    } else if (news.type === 'changes') newest.current?.hear(news);
    else if (news.type === 'record') onRecord?.(unpackRound(news.record));
    else if (news.type === 'wait') setStartsAt(pageTimers.now() + news.ms);
    else if (news.type === 'status') setStatus(news.status);
  });
  useEffect(() => greeting && link.send({ type: isPhone ? 'control' : 'watch' }), [greeting, isPhone]);

  const seats = link.roster.value?.seats.slice(0, greeting?.animals.length ?? 0) ?? [];
  const own = seats.flatMap(({ isYours }, seat) => (isYours ? [seat] : []));
  const devices = role === 'screen' ? sofaDevices(own.length) : [{ kind: 'any' } as const];
  const pilots = own
    .slice(0, devices.length)
    .map((player, place): SteeredSeat => ({ player, device: devices[place]! }));
  const picture = useMemo(() => round && new PartyPicture(round.floor, round.animals), [round]);
  const sender = useMemo(() => new SteeringSender((moves) => link.send({ type: 'steer', moves }), pageTimers), [link]);
  const count = useCount(startsAt, !isPhone);
  const touches = useSteering({
    pilots,
    isLive: link.roster.value?.phase === 'playing',
    isTurned: () => !isPhone && picture?.isTurned === true,
    onSteer: (moves) => sender.steer(moves),
  });

  const player = role === 'screen' ? undefined : own[0];
  if (isPhone && greeting && status && player !== undefined) {
    const animal = greeting.animals[player]!;
    return (
      <div class="sheep-round sheep-phone" style={{ '--player-colour': ANIMALS[animal]!.colour }}>
        <header>
          <b>
            {ordinal(status.place)} {status.hasCrown && <Crown />}
          </b>
          <p role="status">{adviceFor(status, count)}</p>
          <b>
            {status.score} <span class="for-screen-readers">points</span>
          </b>
        </header>
        <TouchPad animal={animal} status={status} touches={touches} />
      </div>
    );
  }
  if (isPhone || !round || !picture) return <div class="sheep-round" />;

  const hasPad = player !== undefined && isTouchScreen();
  const names = round.animals.map((_, seat) => seats[seat]?.name ?? '');
  return (
    <div class="sheep-round">
      <Field round={round} picture={picture} names={names} own={player} canTurn={role === 'both'} count={count}>
        {!hasPad && <KeyLegend round={round} pilots={pilots} />}
      </Field>
      {hasPad && <OwnTouchPad round={round} player={player} touches={touches} />}
    </div>
  );
}

// A cup of five rounds on one device, with no server: `#/sheep?cup`.
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { CUP_ROUNDS } from '../../../../games/sheep/info.ts';
import type { PartyRecord } from '../../../../games/sheep/party/game.ts';
import { useRecordForReports } from '../../../app/bug-report.ts';
import { GameShell } from '../../../ui/game-shell.tsx';
import { ask } from '../../../ui/question.tsx';
import { RoundReplay } from '../replay.tsx';
import { PartyHelp, PartyOptions } from '../ui/help.tsx';
import { beginRound, keptCup, openRound, seatPlayers } from './cup.ts';
import './cup.css';
import { RoundView } from './round-view.tsx';
import { SetupPanel } from './setup-panel.tsx';

export { prepareSheep as prepare } from '../../prepare.ts';

const NEW_CUP = { title: 'New cup?', text: 'The cup in play will be lost.', yes: 'New cup' };

export function Screen(): VNode {
  const [round, setRound] = useState(() => keptCup.open() && openRound());
  const [replay, setReplay] = useState<PartyRecord>();
  useRecordForReports(round?.record);
  useLayoutEffect(() => () => round?.session.pause(), [round]);

  function toSetup(): void {
    round?.session.pause();
    seatPlayers(keptCup.value.players);
    setRound(undefined);
    setReplay(undefined);
  }

  async function leave(): Promise<void> {
    const { format, current } = keptCup.value;
    const isBegun = format.rounds.length > 0 || (round?.session.snapshot().view.tick ?? 0) > 0;
    const isFinished = format.rounds.length === CUP_ROUNDS - 1 && current?.winners;
    if (!isBegun || isFinished || (await ask(NEW_CUP))) toSetup();
  }

  function content(): VNode {
    if (replay) return <RoundReplay record={replay} onClose={() => setReplay(undefined)} />;
    if (!round) return <SetupPanel onStart={() => setRound(beginRound([]))} />;
    return (
      <RoundView
        key={round.shown}
        round={round}
        onNext={(rounds) => (rounds.length < CUP_ROUNDS ? setRound(beginRound(rounds)) : toSetup())}
        onWatch={() => setReplay(round.record())}
        onLeave={() => void leave()}
      />
    );
  }

  return (
    <GameShell onNew={() => void leave()} options={<PartyOptions />} help={<PartyHelp />}>
      {content()}
    </GameShell>
  );
}

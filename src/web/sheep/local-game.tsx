// A round of the series, or a try-out of the editor's level.
import type { VNode } from 'preact';
import { LiveRound } from './live-round.tsx';
import { FriendsButton } from './online/ui/friends-button.tsx';
import { withGamepad } from './state/seats.ts';
import type { SeriesControl } from './state/use-series.ts';
import { Ending } from './ui/panels/ending.tsx';
import { StartPanel, type MenuActions } from './ui/panels/start-panel.tsx';

type LocalGameProps = { readonly series: SeriesControl; readonly actions: MenuActions; readonly onLeave: () => void };

export function LocalGame({ series, actions, onLeave }: LocalGameProps): VNode {
  const { round, isAtStart, isTryOut } = series;
  const leave = (
    <button class="button" onClick={onLeave}>
      {isTryOut ? 'Back to the editor' : 'Players and level'}
    </button>
  );
  return (
    <LiveRound
      round={round}
      startPanel={isAtStart ? <StartPanel level={round.level} onStart={series.start} actions={actions} /> : undefined}
      onStart={isAtStart ? series.start : series.playAgain}
      onJoin={(players) => {
        const seats = round.seats.peek();
        const joined = withGamepad(seats, isAtStart, (each) => players.hasSteered(each));
        if (joined !== seats) series.changeSeats(joined);
      }}
      prompts={(isCounting) => (isCounting || isTryOut) && leave}
      footing={(isCounting) => isCounting && !isTryOut && <FriendsButton />}
      exits={
        <>
          {leave}
          <FriendsButton />
        </>
      }
      ending={(outcome) => <Ending series={series} outcome={outcome} leave={leave} onWatch={actions.watch} />}
    />
  );
}

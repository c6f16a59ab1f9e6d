// What the start panel keeps one step away, so that it stays as simple as the 2001 game.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { TRIAL_SECONDS } from '../../../../games/sheep/scoring.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { options } from '../../state/options.ts';
import { clearWins, winsOfSeats } from '../../state/series.ts';
import { bestTrials } from '../../state/winners.ts';
import { scoreWords } from '../wording.ts';
import { WinnersButton } from './winners-button.tsx';

export function MoreButton(): VNode {
  const [isOpen, setIsOpen] = useState(false);
  const wins = winsOfSeats(options.value.seats);
  const trials = bestTrials();
  function clear(): void {
    setIsOpen(false);
    void clearWins();
  }
  return (
    <>
      <button class="button" onClick={() => setIsOpen(true)}>
        More
      </button>
      {isOpen && (
        <Dialog title="More Sheep" onClose={() => setIsOpen(false)}>
          <div class="sheep-more">
            <a class="button" href="#/sheep?daily">
              Daily trial
            </a>
            <p>{TRIAL_SECONDS} seconds alone, the same for everyone.</p>
            {trials.length > 0 && (
              <>
                <WinnersButton label="Best trials" title="Your best trials" wins={trials} />
                <p>Your best is {scoreWords(trials[0]!.score)}.</p>
              </>
            )}
            <a class="button" href="#/sheep?cup">
              Party cup
            </a>
            <p>Short rounds for up to eight, with dashes and powers.</p>
            {wins.some(Boolean) && (
              <>
                <button class="button" onClick={clear}>
                  Clear wins
                </button>
                <p>They stand at {wins.join('–')}.</p>
              </>
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}

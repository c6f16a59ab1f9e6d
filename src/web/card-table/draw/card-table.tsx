// One table for every patience game, near or far: it reads only the session's views.
import { useComputed } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { suitOf, type Card } from '../../../games/patience/cards.ts';
import { targetsOf } from '../../../games/patience/legal.ts';
import { isCardMove, partsOf, type PatienceMove } from '../../../games/patience/moves.ts';
import type { Table } from '../../../games/patience/table.ts';
import { keepFocus, useGameKeys } from '../../input/keys.ts';
import { useSize } from '../../ui/hooks/use-size.ts';
import { useSnapshot } from '../../ui/hooks/use-snapshot.ts';
import type { CardBack } from './art/card-backs.tsx';
import './card-table.css';
import { Cards } from './cards.tsx';
import type { TableControl } from '../state/control.ts';
import { inPixels } from './in-pixels.ts';
import { pressKey } from '../input/keys.ts';
import { Piles, type Glows } from './piles.tsx';
import { placeCards } from './places.ts';
import { fit, type Geometry, type TablePlan } from './plan.ts';
import { pointerHandlers } from '../input/pointer.ts';
import { soundMove, soundRefusal } from '../audio/sounds.ts';
import { useCommentary } from '../ui/commentary.ts';
import { handlingOptions } from '../ui/handling.ts';

export type TableLook = {
  readonly cloth: 'green' | 'blue';
  readonly plans: readonly TablePlan[];
  readonly back: CardBack;
  readonly dragsOutline: boolean;
  readonly hasFourColours: boolean;
  /** Whether the piles wear their keys from the start. If not, they do once a key has been used. */
  readonly showsKeys: boolean;
};

/** What each game chooses for itself. */
export type GameLook = Omit<TableLook, 'hasFourColours'>;

type CardTableProps = {
  /** Give the table a new `key` with each new control. */
  readonly control: TableControl;
  readonly look: TableLook;
  /** What fills the plan's panels, by name. */
  readonly panels?: Readonly<Record<string, ComponentChildren>>;
  /** A line of teaching. A refusal takes its place for a while. */
  readonly advice?: ComponentChildren;
  /** A move to point out. */
  readonly hinted?: PatienceMove;
  /** In a replay it takes no move. */
  readonly isWatched?: boolean;
  /** A panel lies over a game that is not over. */
  readonly isCovered?: boolean;
};

function glowsFor(table: Table, card: Card | undefined): Glows {
  return new Map(card && targetsOf(table, card).map((target) => [target === 'F' ? suitOf(card) : target, 'target']));
}

function glowsOfHint(move: PatienceMove): Glows {
  if (!isCardMove(move)) return new Map([[move === 'flip' ? 'reserve' : 'stock', 'hint']]);
  const { card, target } = partsOf(move);
  return new Map([[target === 'F' ? suitOf(card) : target, 'target']]);
}

function useSounds(control: TableControl): void {
  useLayoutEffect(() => {
    const stops = [
      control.session.subscribe(({ view, played }) => {
        const hasSounded = played && played === control.foreseen.peek()?.move && view.status === 'playing';
        if (!hasSounded) soundMove(played, view);
      }),
      control.foreseen.subscribe((foreseen) => foreseen && soundMove(foreseen.move, foreseen.table)),
      control.complaint.subscribe((complaint) => complaint && soundRefusal()),
    ];
    return () => stops.forEach((stop) => stop());
  }, [control]);
}

const messageInsets = ({ messageFoot: foot, messageSides: sides }: Geometry): Record<string, string | undefined> => ({
  '--message-bottom': foot === undefined ? undefined : `calc(100% - ${foot}px)`,
  '--message-left': sides && `${sides.left}px`,
  '--message-right': sides && `calc(100% - ${sides.right}px)`,
});

export function CardTable(props: CardTableProps): VNode {
  const { control, look, panels = {}, advice, hinted, isWatched = false, isCovered = false } = props;
  const snapshot = useSnapshot(control.session);
  const { table } = control;
  const cloth = useRef<HTMLDivElement>(null);
  const size = useSize(cloth);
  const { hand } = handlingOptions.value;
  const geometry = useMemo(() => size && fit(look.plans, size, hand), [look.plans, size, hand]);
  const places = useMemo(() => (geometry ? placeCards(table, geometry) : []), [table, geometry]);

  const latest = useRef({ geometry, hinted });
  latest.current = { geometry, hinted };
  const handlers = useMemo(
    () =>
      pointerHandlers(
        control,
        () => latest.current.geometry!,
        () => latest.current.hinted,
      ),
    [control],
  );
  const [hasUsedKeys, setHasUsedKeys] = useState(false);
  const isOutOfReach = isWatched || isCovered || snapshot.outcome !== undefined;
  useGameKeys(({ key }) => {
    const isUsed = !isOutOfReach && pressKey(control, key);
    if (isUsed) setHasUsedKeys(true);
    return isUsed;
  });

  const inHand = useComputed(() => control.dragged.value?.cards[0] ?? control.chosen.value).value;
  const glows = inHand || !hinted ? glowsFor(table, inHand) : glowsOfHint(hinted);
  const hintedCard = !inHand && hinted && isCardMove(hinted) ? partsOf(hinted).card : undefined;
  useSounds(control);
  // Another view of the game may play on, and what was half done here then no longer holds.
  useLayoutEffect(() => () => control.clear(), [control]);
  const commentary = useCommentary(control, isWatched);
  const complaint = control.complaint.value;

  return (
    <div class="layer card-table">
      <div
        ref={cloth}
        class="cloth"
        role="group"
        aria-label="The table"
        inert={isOutOfReach}
        style={{
          '--card-width': `${geometry?.card.width ?? 0}px`,
          '--card-height': `${geometry?.card.height ?? 0}px`,
        }}
        onMouseDown={keepFocus}
        {...handlers}
      >
        {geometry && (
          <>
            <Piles
              table={table}
              geometry={geometry}
              places={places}
              glows={glows}
              back={look.back}
              showsKeys={look.showsKeys || hasUsedKeys}
            />
            <Cards
              control={control}
              snapshot={snapshot}
              geometry={geometry}
              places={places}
              glows={glows}
              hintedCard={hintedCard}
              dragsOutline={look.dragsOutline}
              hasFourColours={look.hasFourColours}
            />
            {Object.entries(geometry.panels ?? {}).map(([name, { x, y, width, height }]) => (
              <div key={name} class="table-panel" style={inPixels({ left: x, top: y, width, height })}>
                {panels[name]}
              </div>
            ))}
          </>
        )}
      </div>
      <div class="table-message" role="status" style={geometry && messageInsets(geometry)}>
        {complaint ? <p class="hint-line complaint">{complaint.why}</p> : advice}
      </div>
      <p class="for-screen-readers" role="status">
        {commentary}
      </p>
    </div>
  );
}

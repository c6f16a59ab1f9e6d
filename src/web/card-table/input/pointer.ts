// Turns the mouse, a pen or a finger into presses, drags and double-clicks.
import { isCard, type Card } from '../../../games/patience/cards.ts';
import type { TableControl } from '../state/control.ts';
import { dropTarget, placeCards, type PileId } from '../draw/places.ts';
import type { Geometry, PixelPoint } from '../draw/plan.ts';
import { isMenuOrDialogOpen } from '../ui/menu.tsx';

const DRAG_AFTER_PIXELS = 6;
/** Touch has no dependable double-click of its own. */
const DOUBLE_CLICK_MS = 450;

type Touched = { readonly pile: PileId; readonly card: Card | undefined };
type Grip = Touched & { readonly pointerId: number; readonly from: PixelPoint; hasMoved: boolean };

function touchedBy({ target }: Event): Touched | undefined {
  const { pile, card } =
    (target instanceof Element ? target.closest<HTMLElement>('[data-pile]')?.dataset : undefined) ?? {};
  if (pile === undefined) return undefined;
  return { pile: Number(pile) || (pile as PileId), card: isCard(card) ? card : undefined };
}

type PointerHandlers = Readonly<
  Record<'onPointerDown' | 'onPointerMove' | 'onPointerUp' | 'onPointerCancel', (event: PointerEvent) => void> &
    Record<'onContextMenu' | 'onClick', (event: MouseEvent) => void>
>;

export function pointerHandlers(control: TableControl, geometry: () => Geometry): PointerHandlers {
  let grip: Grip | undefined;
  let lastClick: { readonly card: Card; readonly time: number; readonly moveCount: number } | undefined;
  let lastRelease = -Infinity;

  const isFree = (card: Card): boolean =>
    control.groupOf(card).length > 0 && !control.dropped.peek().some(({ cards }) => cards.includes(card));

  function click({ pile, card }: Touched, time: number): void {
    const { moveCount } = control.session.snapshot();
    const isSecond =
      card && lastClick?.card === card && lastClick.moveCount === moveCount && time - lastClick.time < DOUBLE_CLICK_MS;
    lastClick = card && !isSecond ? { card, time, moveCount } : undefined;
    void (isSecond && pile !== 'F' ? control.sendUp(card) : control.press(pile, card));
  }

  function letGo(card: Card, by: PixelPoint): void {
    const home = placeCards(control.table, geometry()).find((place) => place.card === card);
    void control.drop(home && dropTarget(control.table, geometry(), card, { x: home.x + by.x, y: home.y + by.y }));
  }

  return {
    onPointerDown(event) {
      if (!event.isPrimary) return;
      const touched = touchedBy(event);
      if (event.button === 2 && touched?.card && touched.pile !== 'F') void control.sendUp(touched.card);
      if (event.button !== 0) return;
      if (!touched) return void control.cancel();
      grip = { ...touched, pointerId: event.pointerId, from: { x: event.clientX, y: event.clientY }, hasMoved: false };
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove(event) {
      if (grip?.pointerId !== event.pointerId || !grip.card) return;
      const by = { x: event.clientX - grip.from.x, y: event.clientY - grip.from.y };
      grip.hasMoved ||= Math.hypot(by.x, by.y) > DRAG_AFTER_PIXELS && isFree(grip.card);
      if (grip.hasMoved) control.drag(grip.card, by);
    },
    onPointerUp(event) {
      if (grip?.pointerId !== event.pointerId) return;
      // A key may have opened one while the card was held.
      if (isMenuOrDialogOpen.peek()) void control.drop(undefined);
      else if (grip.hasMoved && grip.card)
        letGo(grip.card, { x: event.clientX - grip.from.x, y: event.clientY - grip.from.y });
      else click(grip, event.timeStamp);
      grip = undefined;
      lastRelease = event.timeStamp;
    },
    onPointerCancel(event) {
      if (grip?.pointerId !== event.pointerId) return;
      grip = undefined;
      void control.drop(undefined);
    },
    onContextMenu: (event) => event.preventDefault(),
    onClick(event) {
      // A key or a screen reader clicks with no pointer. A pointer's own click has been dealt with above.
      const isEcho = event.detail > 0 && event.timeStamp - lastRelease < DOUBLE_CLICK_MS;
      const touched = isEcho ? undefined : touchedBy(event);
      if (touched) void control.press(touched.pile);
    },
  };
}

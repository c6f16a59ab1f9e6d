import type { VNode } from 'preact';
import type { Pile } from '../../../games/patience/cards.ts';
import { CardFace } from '../draw/art/card-face.tsx';

type DiagramPart = { readonly caption: string; readonly cards: Pile; readonly fan: 'down' | 'across' };

const PART_WIDTH = 250;
const STEP = 42;

/** A few piles with captions: the picture on a help page. */
export function Diagram({ parts, cloth }: { readonly parts: readonly DiagramPart[]; readonly cloth: string }): VNode {
  return (
    <figure class="diagram" style={{ background: cloth }}>
      {parts.map(({ caption, cards, fan }) => {
        const spread = (cards.length - 1) * STEP;
        const [left, top] = fan === 'down' ? [(PART_WIDTH - 100) / 2, 0] : [(PART_WIDTH - 100 - spread) / 2, STEP];
        return (
          <div key={caption}>
            <svg viewBox={`0 0 ${PART_WIDTH} ${140 + 2 * STEP}`} aria-hidden="true">
              {cards.map((card, index) => (
                <svg
                  key={card}
                  x={left + (fan === 'down' ? 0 : index * STEP)}
                  y={top + (fan === 'down' ? index * STEP : 0)}
                  width={100}
                  height={140}
                >
                  <CardFace card={card} isBold hasFourColours={false} />
                </svg>
              ))}
            </svg>
            <p>{caption}</p>
          </div>
        );
      })}
    </figure>
  );
}

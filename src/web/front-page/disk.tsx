import type { VNode } from 'preact';
import type { ArcadeGame } from '../app/arcade-game.ts';
import './disk.css';

/** The plastic of a 3½-inch disk, 90 by 94 mm, with its shutter. */
function Casing(): VNode {
  return (
    <svg class="casing" viewBox="0 0 90 94" aria-hidden="true">
      <path
        class="plastic"
        fill-rule="evenodd"
        d="M3 0h81l6 6v85a3 3 0 0 1-3 3H3a3 3 0 0 1-3-3V3a3 3 0 0 1 3-3zM1.6 84h3.2v3.4H1.6zM85.2 84h3.2v3.4h-3.2z"
      />
      <path class="sheen" d="M.5 91V3A2.5 2.5 0 0 1 3 .5h80.8l5.7 5.7" />
      <path
        class="recess"
        d="M12 0h60v19a2 2 0 0 1-2 2H14a2 2 0 0 1-2-2zM5.8 94V26a2.5 2.5 0 0 1 2.5-2.5h73.4a2.5 2.5 0 0 1 2.5 2.5v68zM5.5 4l2.7 4H6.6v4H4.4V8H2.8z"
      />
      <path class="media" d="M39 3h12v15H39z" />
      <g class="shutter">
        <path fill-rule="evenodd" d="M25 0h46v18.7a1.5 1.5 0 0 1-1.5 1.5h-43a1.5 1.5 0 0 1-1.5-1.5zM53 3v14.5h10V3z" />
        <path class="glint" d="M33 0h9l-8 20.2h-7.5L25 19zM45 0h2.5l-8 20.2H37z" />
      </g>
    </svg>
  );
}

export function Disk({ game }: { readonly game: ArcadeGame }): VNode {
  const { id, title, year, author, pitch, accent, label, load } = game;
  // A head start on the click. A failure shows when the game opens.
  const fetchEarly = (): void => void load().catch(() => undefined);
  return (
    <a class="disk-link" href={`#/${id}`} style={{ '--accent': accent }} onPointerDown={fetchEarly}>
      <div class="disk">
        <Casing />
        <div class="label">
          <img src={label} alt="" />
          <h2>{title}</h2>
          <p class="byline">
            <span>{author}</span> <span>{year}</span>
          </p>
        </div>
      </div>
      <div class="caption">
        <p class="byline">
          {author}, {year}
        </p>
        <p>{pitch}</p>
      </div>
    </a>
  );
}

import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Result } from '../../core/result.ts';
import type { GameRecord } from '../../core/rules/record.ts';
import { route } from '../app/route.ts';
import { Dialog } from '../ui/dialog.tsx';
import { NameField, playerName } from '../ui/forms/player-name.tsx';
import { beatLink, type GhostPacker } from './ghost.ts';
import { LinkField, TextToSend } from './link-field.tsx';

export type Sharing = {
  /** The result, with nothing that would help a reader who has yet to play. The first line names the game. */
  readonly lines: readonly string[];
  /** Where the reader can play too. It is the screen's game, unless given. */
  readonly link?: string;
  /** The finished game, for a "Beat my game" link. That shows the whole game, so never give one that is still secret. */
  readonly ghost?: () => GameRecord | GhostPacker;
  /** The ghost had no undo and no hint, so the friend gets none. */
  readonly isStrict?: boolean;
  /** More to offer, such as a replay's link. */
  readonly children?: ComponentChildren;
};

export const textOf = ({ lines, link }: Sharing): string =>
  [...lines, link ?? new URL(`#/${route.peek().path}`, location.href).href].join('\n');

/** The link is made before any press, since Safari's share sheet would not wait for it. */
function BeatMyGame({ lines, ghost, isStrict }: Sharing & Required<Pick<Sharing, 'ghost'>>): VNode {
  const [record] = useState(ghost);
  const [link, setLink] = useState<Result<string>>();
  const name = playerName.value;
  useEffect(() => {
    let isWanted = true;
    void beatLink(route.peek().path, name, record, isStrict).then((made) => isWanted && setLink(made));
    return () => (isWanted = false);
  }, [name, record]);
  return (
    <>
      <h3>Beat my game</h3>
      <p>{link?.ok === false ? link.why : 'A friend plays this same game against your ghost. Nothing is uploaded.'}</p>
      {link?.ok && (
        <>
          <NameField />
          <LinkField label="Link to beat" link={link.value} lines={[...lines, 'Beat my game:']} />
        </>
      )}
    </>
  );
}

export function ShareDialog({ onClose, ...sharing }: Sharing & { readonly onClose: () => void }): VNode {
  const { ghost, children } = sharing;
  return (
    <Dialog title="Share" onClose={onClose}>
      <TextToSend label="Your result" text={textOf(sharing)} />
      {ghost && <BeatMyGame {...sharing} ghost={ghost} />}
      {children}
    </Dialog>
  );
}

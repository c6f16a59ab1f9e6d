import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { NamedLevel } from '../../../../games/sheep/built-in-levels.ts';
import { download } from '../../../ui/forms/files.tsx';
import { LinkField } from '../../../share/link-field.tsx';
import { linkToLevel } from '../../state/import.ts';

/** In characters. Browsers, and many messengers, cut a longer address short. */
const LONGEST_LINK = 30_000;

export const downloadLevel = ({ name, text }: NamedLevel): void => download(`${name}.lvl`, text);

export function ShareLevel({ level }: { readonly level: NamedLevel }): VNode {
  const [link, setLink] = useState('');
  useEffect(() => void linkToLevel(level).then(setLink), [level.name, level.text]);
  return (
    <>
      {link.length > LONGEST_LINK ? (
        <p>This level is too large for a link. Send its file instead.</p>
      ) : (
        <LinkField label="A link that holds the whole level" link={link} />
      )}
      <div class="buttons">
        <button class="button" onClick={() => downloadLevel(level)}>
          Download the .lvl file
        </button>
      </div>
    </>
  );
}

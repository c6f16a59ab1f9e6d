import type { VNode } from 'preact';
import { version } from '../../../../package.json';
import { NameField, playerName } from '../../ui/forms/player-name.tsx';

function Registration(): VNode {
  return (
    <p role="status">
      {playerName.value ? (
        <>
          Registered to <strong>{playerName.value}</strong>.
        </>
      ) : (
        'Not registered, and it never needs to be.'
      )}
    </p>
  );
}

export function About(): VNode {
  return (
    <>
      <p>
        Philip B. Cook learned 13 Out from his grandmother, and wrote it for Windows 3 in 1992. This is an independent
        remake, part of Coverdisk {version}, and free under the MIT licence.
      </p>
      <p>The court figures are from Adrian Kennard's playing cards.</p>
      <Registration />
    </>
  );
}

export function Register(): VNode {
  return (
    <>
      <p>Registering is free. It puts your name in About and on your statistics, and the name stays in this browser.</p>
      <NameField />
      <Registration />
    </>
  );
}

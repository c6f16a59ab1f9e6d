import type { Chat } from '../sysop/chat.ts';
import type { TimeReading } from '../call/time-limits.ts';
import type { Navigation } from '../call/navigation.ts';

export type Names = {
  readonly caller: string;
  /** The BBS that the door is registered to. Without one it is an evaluation copy. */
  readonly registeredTo: string | undefined;
  readonly sysop?: string;
};

/** Why the sysop has stopped the caller's clocks. */
export type Hold = Chat | { readonly isShell: true };

/** All that the screens read. */
export type CallScene = {
  readonly navigation: Readonly<Navigation>;
  readonly names: Names;
  readonly time: TimeReading;
  readonly hold?: Hold | undefined;
};

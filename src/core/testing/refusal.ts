import { expect } from 'vitest';

/** Matches a refusal by the few words that name its cause, so that the rest of the sentence is free to change. */
export const refusalFor = (cause: string | RegExp): { readonly ok: false; readonly why: unknown } => ({
  ok: false,
  why: typeof cause === 'string' ? expect.stringContaining(cause) : expect.stringMatching(cause),
});

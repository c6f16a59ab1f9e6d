import type { Signal } from '@preact/signals';
import * as z from 'zod/mini';
import { keptSignal } from '../../storage/storage.ts';

/** The id of the code that this device has shown, until the other device's saves have come. */
export const awaitedLink: Signal<string | null> = keptSignal({
  key: 'link',
  label: 'link to another device',
  schema: z.nullable(z.string()),
  fallback: null,
  isBlank: (id) => id === null,
});

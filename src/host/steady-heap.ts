// Under load, a full collection of the heap is what makes a server's ticks late.
import { setPriority } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { namesIn } from './files.ts';

const BACKGROUND = 15;

/** Call it before any worker starts, since it takes every thread but the main one to be V8's. */
export function steadyTheHeap(): void {
  // V8 lets a small heap grow by only a quarter, and so would collect it every ten seconds.
  setFlagsFromString('--heap-growing-percent=200');
  // It marks on four threads, which would crowd the main one off a machine of two cores. Only Linux has this folder.
  for (const thread of namesIn('/proc/self/task').map(Number)) {
    try {
      if (thread !== process.pid) setPriority(thread, BACKGROUND);
    } catch {
      // The thread has ended, or the whole server runs at a lower priority already.
    }
  }
}

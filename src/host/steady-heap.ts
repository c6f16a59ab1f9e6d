// Under load, a full collection of the heap is what makes a server's ticks late.
import { setPriority } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { namesIn } from './files.ts';

const BACKGROUND = 15;

/** Node starts V8's timer and its four helpers first. Later threads sync the disk, which a move waits for. */
const V8_THREADS = 5;

export function steadyTheHeap(): void {
  // Left alone, V8 lets a small heap grow by only a quarter. Half makes collections rarer, and costs little memory.
  setFlagsFromString('--heap-growing-percent=50');
  // It marks on four threads, which would crowd the main one off a machine of two cores. Only Linux has this folder.
  const later = namesIn('/proc/self/task')
    .map(Number)
    .filter((thread) => thread > process.pid);
  for (const thread of later.sort((a, b) => a - b).slice(0, V8_THREADS)) {
    try {
      setPriority(thread, BACKGROUND);
    } catch {
      // The thread has ended, or the whole server runs at a lower priority already.
    }
  }
}

// Loaded into the server before its own code. It answers the benchmark with what only that process can see.
import { subscribe } from 'node:diagnostics_channel';
import { createHistogram, performance, PerformanceObserver } from 'node:perf_hooks';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  const lateness = createHistogram();
  let onTime = 0;
  let longestGc = 0;
  let loop = performance.eventLoopUtilization();
  subscribe('coverdisk:tick-lateness', (ms) => {
    lateness.record(Math.round(Number(ms) * 1000) + 1);
    if (Number(ms) < 5) onTime++;
  });
  new PerformanceObserver((pauses) => {
    longestGc = Math.max(longestGc, ...pauses.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'gc' });
  process.on('disconnect', () => process.kill(process.pid));
  process.on('message', (question) => {
    if (question === 'memory') globalThis.gc?.();
    process.send?.({
      ticks: lateness.count,
      onTime,
      p99: lateness.percentile(99) / 1000,
      worst: lateness.max / 1000,
      longestGc,
      busy: performance.eventLoopUtilization(loop).utilization,
      ...process.memoryUsage(),
    });
    lateness.reset();
    onTime = 0;
    longestGc = 0;
    loop = performance.eventLoopUtilization();
  });
}

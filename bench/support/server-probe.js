// Loaded into the server before its own code. It answers the benchmark with what only that process can see.
import { subscribe } from 'node:diagnostics_channel';
import { createHistogram, performance } from 'node:perf_hooks';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  const lateness = createHistogram();
  let onTime = 0;
  let cpu = process.cpuUsage();
  let loop = performance.eventLoopUtilization();
  subscribe('coverdisk:tick-lateness', (ms) => {
    lateness.record(Math.round(Number(ms) * 1000) + 1);
    if (Number(ms) < 5) onTime++;
  });
  process.on('message', (question) => {
    if (question === 'memory') globalThis.gc?.();
    const { user, system } = process.cpuUsage(cpu);
    process.send?.({
      ticks: lateness.count,
      onTime,
      p99: lateness.percentile(99) / 1000,
      worst: lateness.max / 1000,
      cpuMs: (user + system) / 1000,
      busy: performance.eventLoopUtilization(loop).utilization,
      ...process.memoryUsage(),
    });
    lateness.reset();
    onTime = 0;
    cpu = process.cpuUsage();
    loop = performance.eventLoopUtilization();
  });
}

// V8 sizes its heap by the machine's memory, and on a large one lets garbage pile up to several times what
// is alive. The limits are set here, not as flags for `node`, so that they hold however the command is started.
import { PerformanceObserver } from 'node:perf_hooks';
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';

/** The space for new objects doubles as it grows, so this stops it at 8 MiB. */
const YOUNG_BYTES = 6e6;

/** --max-semi-space-size counts only at launch, but growth can be allowed or refused at any time. */
const allowYoungGrowth = (allowed: boolean): void =>
  setFlagsFromString(`--semi-space-growth-factor=${allowed ? 2 : 1}`);

/** Call this before the app is loaded, which would grow the young space to its largest in one go. */
export function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=15');
  allowYoungGrowth(false);
}

/** Lets the young generation grow enough for a request's objects to die there, where collection is cheap. */
export function makeRoomForRequests(): void {
  new PerformanceObserver(() => {
    const young = getHeapSpaceStatistics().find((space) => space.space_name === 'new_space');
    allowYoungGrowth(!young || young.space_used_size + young.space_available_size < YOUNG_BYTES);
  }).observe({ type: 'gc' });
}

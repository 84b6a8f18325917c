import { getHeapStatistics, setFlagsFromString } from 'node:v8';

const SMALL_HEAP_BYTES = 160 * 1024 * 1024;

/**
 * Left alone, V8 collects a small heap whole each time it has grown by about 10 MB. Under load that is every second
 * or two, and those collections are the slowest hundredth of commands. So a small heap may triple between them, while a
 * large one, where memory matters more, grows by less than half.
 */
export function paceCollections(): void {
  const small = getHeapStatistics().used_heap_size < SMALL_HEAP_BYTES;
  setFlagsFromString(`--heap-growing-percent=${small ? 200 : 40}`);
}

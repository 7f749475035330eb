import { runCommandLine } from './cli/command-line.js';
import { keepHeapSmall } from './cli/heap.js';
import { runToEnd } from './cli/lifetime.js';

keepHeapSmall();
await runToEnd(() => runCommandLine(process.argv.slice(2)));

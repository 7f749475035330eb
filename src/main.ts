import { runCommandLine } from './cli/command-line.js';
import { runToEnd } from './cli/lifetime.js';

await runToEnd(() => runCommandLine(process.argv.slice(2)));

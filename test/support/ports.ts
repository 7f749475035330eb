export { freePort } from '../../src/cli/local/ports.js';

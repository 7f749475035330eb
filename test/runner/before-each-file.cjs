// Jest runs this inside its sandbox, and waits for the function. See environment.js.
// eslint-disable-next-line @typescript-eslint/no-require-imports -- Without a flag, the sandbox runs only CommonJS.
const globals = require('@jest/globals');

module.exports = () => importTestFile(globals);

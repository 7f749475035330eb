/**
 * By the time Jest loads a test file, Node has imported it. See environment.js.
 * @type {import('@jest/transform').SyncTransformer}
 */
export default { process: () => ({ code: '' }) };

/**
 * Jest's global set-up runs outside its compiler, so it takes the product's modules from the build.
 * @param {string} path
 * @returns {Promise<unknown>}
 */
export const fromBuild = (path) => import(`../../dist/src/${path}`);

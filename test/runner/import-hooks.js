const root = new URL('../../', import.meta.url).href;
const BUILT = ['src', 'views', 'migrations'].map((folder) => `${root}${folder}/`);

/**
 * A test names the product's sources, and gets their build: the very code that ships.
 * @type {import('node:module').ResolveHook}
 */
export const resolve = (specifier, context, next) => {
  if (specifier === '@jest/globals') return next(new URL('globals.js', import.meta.url).href, context);
  const url = specifier.startsWith('.') ? new URL(specifier, context.parentURL).href : '';
  const isBuilt = BUILT.some((folder) => url.startsWith(folder));
  return next(isBuilt ? url.replace(root, () => `${root}dist/`) : specifier, context);
};

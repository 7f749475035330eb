// Jest publishes no types for its runner.
declare module 'jest-circus/runner' {
  const circus: { default: (...args: unknown[]) => Promise<unknown> };
  export default circus;
}

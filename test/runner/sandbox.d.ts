/** What environment.js adds to Jest's sandbox. */
declare function importTestFile(globals: Record<string, unknown>): Promise<void>;

/** A failure that the person at the terminal can fix. Its message is printed alone, with no stack. */
export class CommandError extends Error {}

/** A failure that the person at the terminal can mend. Its message is printed alone, with no stack. */
export class CommandError extends Error {}

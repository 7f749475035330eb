import { createInterface } from 'node:readline/promises';

/** Progress goes to stderr, so that a command's own output can be piped. */
export function step(text: string): void {
  console.error(`• ${text}`);
}

/** Asks a yes-or-no question. With no terminal there is nobody to ask, and the answer is yes. */
export async function confirm(question: string): Promise<boolean> {
  if (!process.stdin.isTTY) return true;
  const terminal = createInterface({ input: process.stdin, output: process.stderr, terminal: false });
  const answer = await terminal.question(`${question} [Y/n] `);
  terminal.close();
  return /^(y|yes|)$/i.test(answer.trim());
}

import type { TablePreview } from '../../../club/table-preview.js';

/** A partner's earlier answers, each under what it was about, such as a heading. A column's place may change. */
export type RememberedAnswers = Record<string, string>;

const MOST_REMEMBERED = 300;

/** Offers earlier answers as proposals, and works out what to remember of this list. */
export class AnswerMemory {
  private readonly subjects = new Map<string, string[]>();
  wasUsed = false;

  constructor(private readonly earlier: RememberedAnswers) {}

  /** The answer that was given about `subject`. The answer to the choice `name` will be remembered under it. */
  recall(name: string, subject: string): string | undefined {
    this.subjects.set(name, [...(this.subjects.get(name) ?? []), subject]);
    const answer = Object.hasOwn(this.earlier, subject) ? this.earlier[subject] : undefined;
    this.wasUsed ||= answer !== undefined;
    return answer;
  }

  after({ choices }: TablePreview): RememberedAnswers {
    const given = choices.flatMap(({ name, answer }) =>
      answer === undefined
        ? []
        : (this.subjects.get(name) ?? []).map((subject) => [subject, answer] as const),
    );
    const all = Object.entries({ ...this.earlier, ...Object.fromEntries(given) });
    return Object.fromEntries(all.slice(-MOST_REMEMBERED));
  }
}

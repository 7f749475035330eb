import type { Ratio } from './rounds.js';

/** One line of the table. */
export interface Finding {
  measure: string;
  figures: string;
  result: string;
  target: string;
  met: boolean;
}

export type Row = (pace: { quick: boolean }) => Promise<Finding[]>;

type Verdict = Pick<Finding, 'result' | 'target' | 'met'>;

export const whole = (value: number): string => Math.round(value).toLocaleString('en-US');

export const megabytes = (bytes: number): string => `${whole(bytes / 1e6)} MB`;

const short = (value: number): string => value.toFixed(value < 10 ? 2 : 0);

const times = ({ median, lowest, highest }: Ratio): string =>
  `${short(median)}×${lowest === highest ? '' : ` (${short(lowest)} to ${short(highest)})`}`;

export const atLeast = (target: number, ratio: Ratio): Verdict => ({
  result: times(ratio),
  target: `≥ ${target}×`,
  met: ratio.median >= target,
});

export const atMost = (target: number, ratio: Ratio): Verdict => ({
  result: times(ratio),
  target: `≤ ${target}×`,
  met: ratio.median <= target,
});

/** As Markdown, which reads well in a terminal and can be pasted into docs/performance.md. */
export function table(findings: Finding[]): string {
  const heading = ['Measure', 'Figures', 'Result', 'Target', 'Met'];
  const body = findings.map((row) => [
    row.measure,
    row.figures,
    row.result,
    row.target,
    row.met ? 'yes' : 'NO',
  ]);
  const widths = heading.map((title, column) =>
    Math.max(title.length, ...body.map((cells) => cells[column]?.length ?? 0)),
  );
  return [heading, widths.map((width) => '-'.repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`)
    .join('\n');
}

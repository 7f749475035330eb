import type { TableRow } from './table.js';

/**
 * A spreadsheet keeps 15 digits of a number. It turns the rest to zeros, or writes the whole like `7.78332E+15`.
 * Either way a long code is lost for good.
 */
export function isDamagedNumber({ cells, numbers }: TableRow, column: number): boolean {
  const cell = cells[column] ?? '';
  if (/^\d([.,]\d+)?E\+\d+$|^\d[.,]\d+E\d+$/i.test(cell)) return true;
  return Math.abs(Number(numbers?.[column])) >= 1e15;
}

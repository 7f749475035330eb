import type { TableRow } from './table.js';

/**
 * A spreadsheet keeps 15 digits of a number. It turns the rest to zeros, or writes the whole like `7.78332E+15`.
 * Either way a long code is lost for good.
 */
export function isDamagedNumber({ cells, numbers }: TableRow, column: number): boolean {
  const cell = cells[column] ?? '';
  if (/^\d([.,]\d+)?E\+\d+$|^\d[.,]\d+E\d+$/i.test(cell)) return true;
  // A program that took it for an amount wrote `1001.0` or `6,035,710`, and dropped any zeros in front.
  if (/^\d{3,}\.0$|^\d{1,3}(,\d{3})+$|^\d\d?(\.\d{3}){2,}$/.test(cell)) return true;
  return Math.abs(Number(numbers?.[column])) >= 1e15;
}

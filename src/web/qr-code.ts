import { encode } from 'uqr';
import type { QrShape } from '../../views/components/qr-code.js';

/** A QR code as one SVG path, with a stroke for each run of dark squares. */
export function qrCode(text: string): QrShape {
  const { size, data } = encode(text, { border: 4 });
  const strokes = data.flatMap((row, y) =>
    [...row.map(Number).join('').matchAll(/1+/g)].map((run) => `M${run.index} ${y}.5h${run[0].length}`),
  );
  return { size, path: strokes.join('') };
}

import sharp, { type Sharp } from 'sharp';

/** The file that a picture is made from. */
export interface Art {
  kind: 'drawing' | 'photograph';
  bytes: Buffer;
}

/** Opens the picture upright. What sharp writes from it has no metadata, so no camera's location either. */
export function open(bytes: Buffer): Sharp {
  // Many phones write JPEGs that raise harmless warnings.
  return sharp(bytes, { autoOrient: true, failOn: 'error' });
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function svg(width: number, height: number, content: string): Buffer {
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${content}</svg>`);
}

/** Draws SVG content on a colored ground. */
export function print(width: number, height: number, ground: string, content: string): Sharp {
  return sharp(svg(width, height, content)).flatten({ background: ground });
}

/** A picture as a PNG of exactly this size: whole on a clear ground, or cropped about its center. */
export function scaled(
  { bytes }: Art,
  width: number,
  height: number,
  fit: 'contain' | 'cover',
): Promise<Buffer> {
  return open(bytes).resize(width, height, { fit, background: 'transparent' }).png().toBuffer();
}

/** An SVG element that shows a picture in a box, be it a drawing or a photograph. */
export async function image(original: Art, box: Box, fit: 'contain' | 'cover'): Promise<string> {
  const png = await scaled(original, box.width, box.height, fit);
  const place = `x="${Math.round(box.x)}" y="${Math.round(box.y)}" width="${box.width}" height="${box.height}"`;
  return `<image ${place} href="data:image/png;base64,${png.toString('base64')}"/>`;
}

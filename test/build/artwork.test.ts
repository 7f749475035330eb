import { copyFile, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from '@jest/globals';
import sharp from 'sharp';
import { build } from 'vite';
import { letter } from '../../src/pictures/lettering.js';
import { artwork } from '../../scripts/artwork/plugin.js';
import { cardLooks } from '../../src/club/cards.js';
import type { Picture } from '../../src/club/picture.js';

let root: string;

beforeEach(async () => {
  root = await mkdtemp(join(tmpdir(), 'artwork-'));
  await mkdir(join(root, 'client/art'), { recursive: true });
  await writeFile(join(root, 'entry.js'), 'console.log("entry");');
  for (const file of ['logo.svg', 'cart-and-table.svg', 'berry-pie.svg']) {
    await copyFile(join('client/art', file), join(root, 'client/art', file));
  }
  // The build also makes the mails' pictures. Blank ones cost it little.
  for (const name of ['gift-wrap', ...Object.values(cardLooks).map(({ picture }) => picture)]) {
    await dropIn(`${name}.svg`, '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 1"/>');
  }
});

afterEach(() => rm(root, { recursive: true }));

const dropIn = (file: string, bytes: Buffer | string) => writeFile(join(root, 'client/art', file), bytes);
const built = (url: string) => readFile(join(root, 'dist', url));
const inspect = async (url: string) => sharp(await built(url)).metadata();

const plain = (width: number, height: number, background = 'tomato') =>
  sharp({ create: { width, height, channels: 4, background } });

/** Noise is the hardest picture to compress. */
const noisy = (width: number, height: number) =>
  sharp({
    create: {
      width,
      height,
      channels: 3,
      background: 'gray',
      noise: { type: 'gaussian', mean: 128, sigma: 60 },
    },
  });

async function buildPicture(name: string) {
  await build({
    root,
    logLevel: 'silent',
    plugins: [artwork()],
    build: { rolldownOptions: { input: join(root, 'entry.js') } },
  });
  const picture = (JSON.parse(String(await built('pictures.json'))) as Record<string, Picture>)[name];
  if (!picture) throw new Error(`pictures.json has no "${name}"`);
  return picture;
}

/** Opens every file that a picture's sources name. */
function copiesOf({ sources }: Picture) {
  return Promise.all(
    sources.flatMap(({ type, srcSet }) =>
      srcSet.split(', ').map(async (candidate) => {
        const [url = '', descriptor] = candidate.split(' ');
        return { type, descriptor, file: await inspect(url) };
      }),
    ),
  );
}

describe('a drawing', () => {
  it('is published as it is, under a hashed name', async () => {
    const { src, ...rest } = await buildPicture('berry-pie');

    expect(src).toMatch(/^\/assets\/berry-pie-[\w-]{8}\.svg$/);
    expect(rest).toEqual({ width: 900, height: 900, sources: [] });
    expect(String(await built(src))).toBe(await readFile('client/art/berry-pie.svg', 'utf8'));
  });
});

describe('a dropped-in photograph', () => {
  it('wins over the drawing, in four widths of AVIF and WebP with a JPEG fallback', async () => {
    await dropIn('Berry-Pie.JPG', await plain(2000, 1000).jpeg().toBuffer());

    const picture = await buildPicture('berry-pie');

    expect(picture).toMatchObject({ width: 1600, height: 800 });
    expect(await inspect(picture.src)).toMatchObject({ format: 'jpeg', width: 1600, height: 800 });
    expect(await copiesOf(picture)).toMatchObject(
      ['image/avif', 'image/webp'].flatMap((type) =>
        [400, 800, 1200, 1600].map((width) => ({
          type,
          descriptor: `${width}w`,
          file: { mediaType: type, width, height: width / 2 },
        })),
      ),
    );
  });

  it.each(['jpeg', 'png', 'webp', 'avif'] as const)('may be a .%s, and is never enlarged', async (format) => {
    await dropIn(`berry-pie.${format}`, await plain(500, 250).toFormat(format).toBuffer());

    const copies = await copiesOf(await buildPicture('berry-pie'));

    expect(copies.map(({ file }) => file.width)).toEqual([400, 500, 400, 500]);
  });

  it('is turned upright and loses its metadata', async () => {
    const sideways = plain(600, 300)
      .withExif({ IFD0: { Make: 'A phone' } })
      .withMetadata({ orientation: 6 });
    await dropIn('berry-pie.jpg', await sideways.jpeg().toBuffer());

    const picture = await buildPicture('berry-pie');

    const files = [await inspect(picture.src), ...(await copiesOf(picture)).map(({ file }) => file)];
    expect(picture).toMatchObject({ width: 300, height: 600 });
    expect(files.map(({ width, height, exif }) => ({ width, height, exif }))).toEqual(
      Array(3).fill({ width: 300, height: 600, exif: undefined }),
    );
  });

  it('keeps its transparency as the logo, and becomes the favicon', async () => {
    await dropIn('logo.png', await plain(300, 200, '#ff000080').png().toBuffer());

    const logo = await buildPicture('logo');

    expect(await inspect(logo.src)).toMatchObject({ format: 'png', hasAlpha: true });
    expect((await copiesOf(logo)).map(({ file }) => file.hasAlpha)).toEqual(Array(6).fill(true));
    const { channels } = await sharp(await built('favicon.svg')).stats();
    expect(channels.map(({ max }) => max)).toEqual([255, 0, 0, 128]);
  });

  it('leaves the link preview under 300 KB, however busy it is', async () => {
    await dropIn('cart-and-table.jpg', await noisy(624, 530).jpeg({ quality: 100 }).toBuffer());

    await buildPicture('cart-and-table');

    expect((await built('link-preview.png')).length).toBeLessThan(300_000);
  });
});

describe('a file that cannot be used', () => {
  it.each([
    ['berry-pie.jpg', 'not a picture'],
    ['berry-pie.png', ''],
    ['berry-pie.svg', '<svg'],
  ])('fails the build, which names %s', async (file, content) => {
    await dropIn(file, content);

    await expect(buildPicture('berry-pie')).rejects.toThrow(
      new RegExp(`Cannot read the picture .*${file}\\. Replace or remove it\\.`),
    );
  });

  it('is named when it was cut short', async () => {
    const whole = await noisy(400, 400).jpeg().toBuffer();
    await dropIn('berry-pie.jpg', whole.subarray(0, whole.length / 2));

    await expect(buildPicture('berry-pie')).rejects.toThrow(/Cannot read the picture .*berry-pie\.jpg/);
  });

  it('is named when its format is not supported', async () => {
    await dropIn('berry-pie.HEIC', 'from a phone');

    await expect(buildPicture('berry-pie')).rejects.toThrow(/berry-pie\.HEIC\. Save it as JPEG/);
  });

  it('is named with its rival when two photographs share a name', async () => {
    await dropIn('berry-pie.jpg', await plain(8, 8).jpeg().toBuffer());
    await dropIn('berry-pie.png', await plain(8, 8).png().toBuffer());

    await expect(buildPicture('berry-pie')).rejects.toThrow(/berry-pie\.jpg and berry-pie\.png/);
  });
});

describe('the brand', () => {
  it('has its icons, logo and link preview at fixed addresses', async () => {
    await buildPicture('logo');

    const ico = await built('favicon.ico');
    const icon = await sharp(ico.subarray(ico.readUInt32LE(18))).metadata();
    expect(icon).toMatchObject({ width: 32, height: 32 });
    expect(await inspect('favicon.svg')).toMatchObject({ format: 'svg' });
    expect(await inspect('apple-touch-icon.png')).toMatchObject({ width: 180, height: 180, hasAlpha: false });
    expect(await inspect('logo.png')).toMatchObject({ format: 'png', width: 1200 });
    expect(await inspect('link-preview.png')).toMatchObject({ format: 'png', width: 1200, height: 630 });
  });

  const style = { weight: 600, color: 'black', size: 100, leading: 1 } as const;
  const box = { width: 400, height: 180 };

  it.each(['Rose City Phở, Café & Supper Society of Greater Portland', 'Willamettevalleysupperclub'])(
    'fits the name "%s" in its box',
    (name) => {
      const { width, height } = letter(name, style, box);

      expect(width).toBeGreaterThan(box.width * 0.75);
      expect(width).toBeLessThanOrEqual(box.width);
      expect(height).toBeLessThanOrEqual(box.height);
    },
  );

  it('refuses a name that the font cannot spell', () => {
    expect(() => letter('Cart 食', style, box)).toThrow('has no "食"');
  });
});

import { inks } from '../../views/inks.js';
import type { ClubWords } from '../club/club.js';
import { letter } from './lettering.js';
import { image, print, type Art } from './svg.js';

const WIDTH = 1200;
const HEIGHT = 630;

/** Some messengers show no preview whose picture is larger. */
const MAX_BYTES = 300_000;

const TICKET = { x: 30, y: 30, width: 1140, height: 570 };
const SCENE = { x: 526, y: 50, width: 624, height: 530 };
const TEXT = { left: 74, width: 390, bottom: 550 };
const TEAR = 500;
const NOTCH = 20;

/** The poster that shows where a link is shared: one large ticket, with the words on its stub. */
export async function linkPreview(mark: Art, scene: Art, words: ClubWords): Promise<Buffer> {
  const poster = print(
    WIDTH,
    HEIGHT,
    inks.fir,
    `<rect ${attributes(TICKET)} rx="26" fill="${inks.paper}"/>
    <clipPath id="scene"><rect ${attributes(SCENE)} rx="12"/></clipPath>
    <g clip-path="url(#scene)">${await image(scene, SCENE, 'cover')}</g>
    ${tearLine()}
    ${await image(mark, { x: TEXT.left, y: 70, width: 124, height: 124 }, 'contain')}
    ${stubText(words)}`,
  );

  // A drawing fits with all its colors; a photograph gives some up.
  let png = await poster.png({ compressionLevel: 9 }).toBuffer();
  for (let colors = 256; png.length > MAX_BYTES && colors >= 4; colors /= 4) {
    png = await poster.png({ palette: true, colors, effort: 3, dither: 0.5 }).toBuffer();
  }
  return png;
}

function attributes(values: Record<string, number>): string {
  return Object.entries(values)
    .map(([name, value]) => `${name}="${value}"`)
    .join(' ');
}

function tearLine(): string {
  const [top, bottom] = [TICKET.y, TICKET.y + TICKET.height];
  const notches = [top, bottom].map(
    (y) => `<circle cx="${TEAR}" cy="${y}" r="${NOTCH}" fill="${inks.fir}"/>`,
  );
  const dashes = `stroke="${inks.fir}" stroke-width="3" stroke-linecap="round" stroke-dasharray="8 12"`;
  return `<path d="M${TEAR} ${top + 11}V${bottom}" ${dashes}/>${notches.join('')}`;
}

/** The tagline is at the bottom of the stub, with the name above it. */
function stubText(words: ClubWords): string {
  const name = letter(
    words.name,
    { weight: 600, color: inks.ink, size: 104, leading: 0.98 },
    { width: TEXT.width, height: 178 },
  );
  const tagline = letter(
    words.tagline,
    { weight: 400, color: inks.fir, size: 29, leading: 1.3 },
    { width: TEXT.width, height: 104 },
  );
  const taglineTop = TEXT.bottom - tagline.height;
  return name.at(TEXT.left, taglineTop - 40 - name.height) + tagline.at(TEXT.left, taglineTop);
}

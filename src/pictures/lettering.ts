import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import opentype, { type Font, type PathCommand } from 'opentype.js';

interface Style {
  weight: 400 | 600;
  color: string;
  /** The largest size in pixels. The text shrinks from there until it fits its box. */
  size: number;
  leading: number;
}

/** Text as SVG outlines, from the top of its first line's capitals to its last baseline. */
interface Lettering {
  width: number;
  height: number;
  at(x: number, y: number): string;
}

const CAP_HEIGHT = 0.7;

/** Sets text in Fraunces as outlines, so that the result does not depend on the machine's fonts. */
export function letter(text: string, style: Style, box: { width: number; height: number }): Lettering {
  const font = fraunces(style.weight);
  const words = spellable(text, font).trim().split(/\s+/);

  for (let size = style.size; ; size *= 0.96) {
    const measure = (line: string): number => font.getAdvanceWidth(line, size);
    const lines = wrap(words, (line) => measure(line) <= box.width);
    const baseline = (index: number): number => size * (CAP_HEIGHT + index * style.leading);
    const width = Math.max(...lines.map(measure));
    const height = baseline(lines.length - 1);
    if (width > box.width || height > box.height) continue;

    const commands = lines.flatMap((line, index) => font.getPath(line, 0, baseline(index), size).commands);
    const outline = commands.map(pathData).join('');
    return {
      width,
      height,
      at: (x, y) => `<path transform="translate(${x} ${y})" fill="${style.color}" d="${outline}"/>`,
    };
  }
}

function fraunces(weight: Style['weight']): Font {
  const file = `@fontsource/fraunces/files/fraunces-latin-${weight}-normal.woff`;
  return opentype.parse(new Uint8Array(readFileSync(createRequire(import.meta.url).resolve(file))).buffer);
}

/** A letter that the font lacks would print as a box, so it loses its accent or fails the build. */
function spellable(text: string, font: Font): string {
  return text.normalize().replace(/\S/gu, (character) => {
    const found = inFont(character, font);
    if (!found) throw new Error(`Cannot letter "${text}": Fraunces Latin has no "${character}".`);
    return found;
  });
}

/** The text without the characters that `letter` would fail on. */
export function letterable(text: string): string {
  const font = fraunces(600);
  return text.normalize().replace(/\S/gu, (character) => inFont(character, font) ?? '');
}

function inFont(character: string, font: Font): string | undefined {
  const plain = character.normalize('NFD').replace(/\p{Mark}/gu, '');
  return [character, plain].find((each) => each !== '' && font.charToGlyphIndex(each) > 0);
}

function wrap(words: string[], fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.at(-1);
    if (last !== undefined && fits(`${last} ${word}`)) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** opentype.js's own `toPathData` writes NaN for a coordinate that lies very near a whole number. */
function pathData(command: PathCommand): string {
  const points = [
    'x1' in command ? [command.x1, command.y1] : [],
    'x2' in command ? [command.x2, command.y2] : [],
    'x' in command ? [command.x, command.y] : [],
  ];
  return `${command.type}${points.flat().join(' ')}`;
}

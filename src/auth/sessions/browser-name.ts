/** In order, since most browsers also claim to be the ones below them. */
const BROWSERS = {
  Edge: /\bEdg(e|A|iOS)?\//,
  Opera: /\bOPR\//,
  'Samsung Internet': /SamsungBrowser\//,
  Firefox: /(Firefox|FxiOS)\//,
  Chrome: /(Chrome|CriOS)\//,
  Safari: /Safari\//,
};

const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  ChromeOS: /CrOS/,
  macOS: /Macintosh/,
  Linux: /Linux/,
};

/** Enough for a member to tell their browsers apart. Nothing of the header itself is kept. */
export function browserName(userAgent = ''): string {
  const [browser = 'A browser', system] = [BROWSERS, SYSTEMS].map(
    (names) => Object.entries(names).find(([, pattern]) => pattern.test(userAgent))?.[0],
  );
  return system ? `${browser} on ${system}` : browser;
}

import Bowser from 'bowser';

/** For any other browser, Bowser gives a piece of the header as its name. */
const KNOWN_BROWSERS = Object.values(Bowser.BROWSER_MAP);

/** Such as "Safari on iPhone": enough for a member to tell their browsers apart. Nothing of the header is kept. */
export function browserName(userAgent = ''): string {
  const { browser, os, platform } = Bowser.parse(userAgent.slice(0, 500) || 'unknown');
  const name = KNOWN_BROWSERS.find((known) => known === browser.name) ?? 'A browser';
  const system = os.name === 'iOS' ? (platform.model ?? os.name) : os.name;
  return system ? `${name} on ${system}` : name;
}

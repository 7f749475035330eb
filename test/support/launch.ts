import { chromium, type Browser } from 'playwright';

/** A name for the site that the browser treats as any other plain-HTTP host, and not as localhost. */
export const OTHER_HOST = 'club.test';

/** Beside Playwright's own, these keep Firefox from calling anyone. It looks up no name at all. */
const firefoxUserPrefs = {
  'network.dns.disabled': true,
  'network.dns.localDomains': OTHER_HOST,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'browser.region.network.url': '',
  'dom.push.connection.enabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
};

/** A stock Firefox, driven over WebDriver BiDi. */
async function launchFirefox(executablePath: string) {
  // From 1.65 on, Playwright opens each profile with a command that Firefox 157 does not know yet.
  const { firefox } = await import('playwright-for-firefox');
  const browser = await firefox.launch({ channel: 'moz-firefox', executablePath, firefoxUserPrefs });
  return browser as unknown as Browser;
}

/** Chromium, or Firefox under TEST_BROWSER=firefox. */
export const launchBrowser = () =>
  process.env.TEST_FIREFOX
    ? launchFirefox(process.env.TEST_FIREFOX)
    : chromium.launch({
        executablePath: process.env.TEST_CHROMIUM,
        args: [`--host-resolver-rules=MAP ${OTHER_HOST} 127.0.0.1`],
      });

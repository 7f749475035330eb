import { chromium, firefox } from 'playwright';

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

/** Chromium, or in `npm run test:firefox` a stock Firefox, which Playwright drives over WebDriver BiDi. */
export const launchBrowser = () =>
  process.env.TEST_FIREFOX
    ? firefox.launch({ channel: 'moz-firefox', executablePath: process.env.TEST_FIREFOX, firefoxUserPrefs })
    : chromium.launch({
        executablePath: process.env.TEST_CHROMIUM,
        args: [`--host-resolver-rules=MAP ${OTHER_HOST} 127.0.0.1`],
      });

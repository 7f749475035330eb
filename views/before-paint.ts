export const BANNER_STORAGE = {
  key: 'launchBannerState',
  value: 'dismissed',
  className: 'banner-dismissed',
} as const;

/**
 * The one inline script, allowed by its hash. It marks the page as scripted, and hides a dismissed banner
 * before the first paint. Storage throws in some private windows.
 */
export const BEFORE_PAINT =
  `{const c=document.documentElement.classList;c.add('js');` +
  `try{if(localStorage.getItem('${BANNER_STORAGE.key}'))c.add('${BANNER_STORAGE.className}')}catch{}}`;

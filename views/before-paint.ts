export const BANNER_STORAGE = {
  key: 'launchBannerState',
  value: 'dismissed',
  className: 'banner-dismissed',
} as const;

/** Marks the page as scripted, and hides a dismissed banner. Storage throws in some private windows. */
const MARK_PAGE =
  `{const c=document.documentElement.classList;c.add('js');` +
  `try{if(localStorage.getItem('${BANNER_STORAGE.key}'))c.add('${BANNER_STORAGE.className}')}catch{}}`;

/** The last value that `opening.css` names. Only the home page has steps. */
const OPENING_STEPS = 9;

/**
 * Puts the first paint ahead of all else. After it come the steps of `opening.css`, unless the page needs its whole
 * height at once: it may open scrolled, or a link is clicked. A new IntersectionObserver reports after the next frame.
 * Then the bundle's tags leave their template: on a slow line they would have held up the picture and the font.
 * A tab in the background paints nothing, hence the timer.
 */
const PAINT_FIRST = `{
  const marks = document.documentElement.dataset;
  if (!location.hash && performance.getEntriesByType('navigation')[0]?.type == 'navigate') marks.opening = 1;
  const finish = () => {
    delete marks.opening;
    const tags = document.getElementById('bundle');
    tags?.replaceWith(tags.content);
  };
  const step = (_, observer) => {
    observer.disconnect();
    if (!marks.opening || marks.opening == ${OPENING_STEPS} || !document.querySelector('.hero')) return finish();
    marks.opening++;
    new IntersectionObserver(step).observe(document.body);
  };
  addEventListener('click', () => delete marks.opening, true);
  addEventListener('DOMContentLoaded', () => {
    setTimeout(finish, 1000);
    new PerformanceObserver(step).observe({ type: 'paint', buffered: true });
  });
}`;

/** The one inline script, allowed by its hash. */
export const BEFORE_PAINT = MARK_PAGE + PAINT_FIRST;

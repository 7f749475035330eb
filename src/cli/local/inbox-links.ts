import type { IncomingMessage, ServerResponse } from 'node:http';

/**
 * maildev shows a mail in a sandboxed frame, where its links would open, and the site refuses to be framed.
 * This lets the frame open tabs, which takes effect once it has loaded again, and points its links at a new one.
 * Scripts stay off in the frame.
 */
const OPEN_LINKS_IN_TABS = `<script>
  document.addEventListener('load', ({ target: frame }) => {
    if (!(frame instanceof HTMLIFrameElement)) return;
    if (frame.sandbox.contains('allow-popups')) {
      for (const link of frame.contentDocument.links) link.target = '_blank';
    } else {
      frame.sandbox.add('allow-popups', 'allow-popups-to-escape-sandbox');
      frame.srcdoc = frame.srcdoc;
    }
  }, true);
</script>`;

/** maildev's page names an icon that its package lacks. An empty one keeps the browser from asking for any. */
const NO_ICON = '<link rel="icon" href="data:," />';

/** Gives a handler that serves maildev's own page with both mended, and says whether it answered. */
export function pageWithWorkingLinks(
  maildevPage: string,
): (request: IncomingMessage, response: ServerResponse) => boolean {
  const page = maildevPage
    .replace(/<link rel="icon"[^>]*>/, NO_ICON)
    .replace('</head>', `${OPEN_LINKS_IN_TABS}</head>`);
  return ({ method, url = '', headers }, response) => {
    const isPage =
      method === 'GET' && headers.accept?.includes('text/html') && !/^\/(api|assets)\//.test(url);
    if (isPage) response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8' }).end(page);
    return Boolean(isPage);
  };
}

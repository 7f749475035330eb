// The local inbox, as a process of its own: it loads while the app does, and never slows a request.
import type { IncomingMessage, RequestListener } from 'node:http';
import { MailDev } from 'maildev';
import { pageWithWorkingLinks } from './inbox-links.js';
import { LOOPBACK } from './ports.js';

const [mailDirectory, smtp, web] = process.argv.slice(2);

const { api } = await new MailDev({
  mailDirectory,
  ip: LOOPBACK,
  smtp: Number(smtp),
  webIp: LOOPBACK,
  web: Number(web),
  silent: true,
})
  .start()
  .catch((error: unknown) => {
    console.error(String(error));
    process.exit(1);
  });

/** maildev lets any web page read it, and mails hold sign-in links. */
function refuseOtherSites({ headers: { host = '', origin }, socket }: IncomingMessage): void {
  const ownHost = /^(localhost|127\.0\.0\.1)(:\d+)?$/.test(host);
  if (!ownHost || (origin !== undefined && origin !== `http://${host}`)) socket.destroy();
}

if (!api) throw new Error('maildev started without its web server');
const { server } = api.server;
const { body } = await api.server.inject({ url: '/', headers: { accept: 'text/html' } });
const servePage = pageWithWorkingLinks(body);
const [serveMaildev] = server.listeners('request') as RequestListener[];
server
  .removeAllListeners('request')
  .on('request', refuseOtherSites)
  .on('request', (request, response) => servePage(request, response) || serveMaildev?.(request, response))
  .prependListener('upgrade', refuseOtherSites);

console.log('Ready to accept connections');

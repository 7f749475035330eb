import type { Request } from 'express';
import ipaddr from 'ipaddr.js';

/** The key for rate limits: an IPv4 address, or an IPv6 /64, since one household holds that whole range. */
export function clientOf({ ip, socket }: Request): string {
  // Some proxies forward the client's port as well.
  const forwarded = ip?.replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  const known = [forwarded, socket.remoteAddress].find((candidate) => candidate && ipaddr.isValid(candidate));
  if (!known) return 'unknown';
  const address = ipaddr.process(known);
  return address instanceof ipaddr.IPv6 ? `${address.parts.slice(0, 4).join(':')}/64` : address.toString();
}

import { createHash } from 'node:crypto';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { BEFORE_PAINT } from '../../views/before-paint.js';
import { FIRST_SCREEN } from '../../views/first-screen.js';
import type { Settings } from '../config/settings.js';
import { Bundle } from './pages/bundle.service.js';

export function useSecurityHeaders(app: NestExpressApplication, { https, stripe }: Settings): void {
  const hashOf = (source: string): string =>
    `'sha256-${createHash('sha256').update(source).digest('base64')}'`;
  app.useSecurityHeaders({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        scriptSrc: ["'self'", hashOf(BEFORE_PAINT), hashOf(FIRST_SCREEN)],
        styleSrc: ["'self'", ...Object.values(app.get(Bundle).inlineStyles).map(hashOf)],
        imgSrc: ["'self'", 'data:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        // A browser also checks where a form's answer redirects to.
        formAction: ["'self'", ...(stripe ? [stripe.apiUrl ?? 'https://checkout.stripe.com'] : [])],
        frameAncestors: ["'none'"],
      },
    },
    // With no-referrer, a form on plain HTTP would send `Origin: null` and be refused as cross-site.
    referrerPolicy: { policy: 'same-origin' },
    xFrameOptions: { action: 'deny' },
    // Browsers honor these only under HTTPS, and log a complaint about them elsewhere.
    strictTransportSecurity: https,
    crossOriginOpenerPolicy: https,
    originAgentCluster: https,
    // Only obsolete browsers and plug-ins read these.
    xDownloadOptions: false,
    xPermittedCrossDomainPolicies: false,
    xXssProtection: false,
  });
}

import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { renderDocument } from '../../../views/document.js';
import { pageNamed } from '../../../views/pages/index.js';
import type { FormResult, PageStamp, Shell } from '../../../views/shell.js';
import type { PortlandDay } from '../../club/calendar.js';
import { club } from '../../club/club.js';
import { pageOfferOf } from '../../club/offer.js';
import type { Toast } from '../../club/toasts.js';
import { Settings } from '../../config/settings.js';
import { CurrentOffer } from '../../offer/current-offer.service.js';
import { brandQuery } from '../../offer/words/brand-files.service.js';
import { shownPicture } from '../../offer/words/site-pictures.service.js';
import type { Page } from '../answers.js';
import type { Viewer } from '../viewer.js';
import { Bundle } from './bundle.service.js';

const shortDay = new Intl.DateTimeFormat('en-US', {
  month: 'short',
  day: 'numeric',
  timeZone: club.timeZone,
});

/** All that a page may depend on besides its props. */
interface RenderContext {
  day: PortlandDay;
  path: string;
  viewer?: Viewer;
  /** The account whose page a refused form came from. The form stays theirs, whoever is signed in. */
  postedAs?: string;
  toast?: Toast;
  form?: FormResult;
}

@Injectable()
export class Renderer {
  /** Shared pages, by role and route. */
  private readonly lastRendered = new Map<string, { inputs: string; html: string }>();

  constructor(
    private readonly bundle: Bundle,
    private readonly settings: Settings,
    private readonly offer: CurrentOffer,
  ) {}

  render(page: Page, context: RenderContext): string {
    const shell = { ...this.shell(page, context), stamp: newStamp(page, context) };
    if (!page.options.shared || shell.toast || shell.form) return this.document(page, shell);

    // The HTML depends only on these inputs, so it is reused until they change.
    const inputs = JSON.stringify([page.name, page.props, shell, brandQuery(this.offer.now)]);
    const slot = `${shell.role} ${shell.path}`;
    let last = this.lastRendered.get(slot);
    if (last?.inputs !== inputs)
      this.lastRendered.set(slot, (last = { inputs, html: this.document(page, shell) }));
    return last.html;
  }

  private document({ name, props, options }: Page, shell: Shell): string {
    const { default: component, head: describe } = pageNamed(name);
    const head = typeof describe === 'function' ? describe(props, shell) : describe;
    const isPreview = options.preview !== undefined;
    const sheets = [...(head.sheets ?? []), ...(isPreview ? ['preview'] : [])];
    const assets = this.bundle.forPage(name, sheets, !options.shared && !isPreview);
    return renderDocument({
      component,
      props,
      head,
      assets,
      shell,
      isPreview,
      brandQuery: brandQuery(this.offer.now),
    });
  }

  private shell({ options }: Page, { day, path, viewer, toast, form }: RenderContext): Shell {
    const { publicUrl, supportEmail, customerPortalUrl, socialUrl, blogUrl, inboxUrl, countdownTo } =
      this.settings;
    const offer = options.preview?.offer ?? this.offer.now;
    const target = countdownTo ?? day.nextShipment;
    return {
      role: viewer?.role ?? 'visitor',
      origin: publicUrl,
      path: options.preview?.path ?? path,
      year: day.year,
      countdownTo: target.toISOString(),
      countdownDay: shortDay.format(target),
      offer: pageOfferOf(offer, options.shared ?? false),
      logo: shownPicture(offer, 'logo'),
      supportEmail,
      passwordMinLength: this.settings.passwordMinLength,
      // With Stripe, the link goes through /customer-portal, which knows whose portal to open.
      customerPortalUrl: this.settings.stripe ? undefined : customerPortalUrl,
      socialUrl,
      blogUrl,
      inboxUrl,
      toast,
      form,
    };
  }
}

function newStamp({ options }: Page, { path, viewer, postedAs }: RenderContext): PageStamp | undefined {
  const accountId = postedAs ?? viewer?.id;
  const isPrivate = options.ofAccount ?? (!options.shared && /^\/(account|admin)\b/i.test(path));
  return accountId && isPrivate ? { accountId, pageId: randomUUID() } : undefined;
}

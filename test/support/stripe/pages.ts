import { Router, type Request } from 'express';
import type { Account } from './account.js';
import { find, Refusal } from './records.js';

export const GOOD_CARD = '4242 4242 4242 4242';
export const DECLINED_CARD = '4000 0000 0000 0002';

const escaped = (text: string | null) =>
  (text ?? '').replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const terms = ({ cents, months }: { cents: number; months: number }) =>
  `$${cents / 100} every ${months} months`;
const field = ({ body }: Request, name: string) =>
  (body as Partial<Record<string, string>> | undefined)?.[name];

const html = (title: string, body: string) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
   <link rel="icon" href="data:,"><title>${title}</title><main><h1>${title}</h1>${body}</main></html>`;

const checkout = (
  { cancelUrl }: { cancelUrl: string },
  what: string,
  button: string,
  declinedCard?: string,
) =>
  html(
    'Stand-in Checkout',
    `<p>${what}</p>
     ${declinedCard ? '<p role="alert">Your card was declined.</p>' : ''}
     <form method="post"><label>Card number <input name="card"></label> <button>${button}</button></form>
     <a href="${escaped(cancelUrl)}">Back</a>`,
  );

/** The two pages that Stripe hosts. A script can post their forms as well as a browser can. */
export function hostedPages(accounts: Account[]) {
  function locate<Row extends { id: string }>(id: unknown, rowsOf: (account: Account) => Row[]) {
    const account = accounts.find((one) => rowsOf(one).some((row) => row.id === id));
    if (!account) throw new Refusal('No such page', 404);
    return [account, find(rowsOf(account), id)] as const;
  }

  return Router()
    .all('/checkout/:id', (request, response) => {
      const [account, session] = locate(request.params.id, (one) => one.allSessions());
      if (session.status !== 'open') return response.status(410).send(html('This checkout has ended', ''));
      const card = field(request, 'card');
      if (!('customer' in session)) {
        if (card !== GOOD_CARD)
          return response.send(
            checkout(
              session,
              `${escaped(session.email)}: ${escaped(session.product)}, $${session.cents / 100}`,
              'Pay',
              card,
            ),
          );
        account.payOnce(session);
        return response.status(303).location(session.successUrl).end();
      }
      const percentOff = Number(field(request, 'percentOff') ?? 0);
      if (card && account.payCheckout(session, { cardWorks: card === GOOD_CARD, percentOff })) {
        return response.status(303).location(session.successUrl).end();
      }
      return response.send(
        checkout(session, `${escaped(session.customer.email)}: ${terms(session.price)}`, 'Subscribe', card),
      );
    })
    .all('/portal/:id', (request, response) => {
      const [account, { customer, configuration, returnUrl }] = locate(
        request.params.id,
        (one) => one.portalSessions,
      );
      const subscription = account.subscriptions.findLast((one) => one.customer === customer && !one.endedAt);
      const [card, price] = [field(request, 'card'), field(request, 'price')];
      if (card) account.setCard(customer, card === GOOD_CARD);
      if (subscription && price)
        account.changePlan(subscription, find(configuration.prices, price), {
          prorate: configuration.prorates,
          resetAnchor: configuration.resetsAnchor,
        });
      if (subscription && field(request, 'cancel')) account.cancelInPortal(subscription);
      const [feedback, comment] = [field(request, 'feedback'), field(request, 'comment')];
      if (subscription && feedback && configuration.reasons.includes(feedback))
        account.explainCancellation(subscription, { feedback, comment });
      const plans = configuration.prices.map(
        (one) => `<button name="price" value="${one.id}">${terms(one)}</button>`,
      );
      const forms = `<p>${escaped(customer.email)}${subscription?.cancellation ? ': canceled' : ''}</p>
        <form method="post"><label>Card number <input name="card"></label> <button>Save card</button></form>
        <form method="post">${plans.join('')} <button name="cancel" value="yes">Cancel subscription</button></form>
        <a href="${escaped(returnUrl)}">Return</a>`;
      return response.send(html('Stand-in portal', forms));
    });
}

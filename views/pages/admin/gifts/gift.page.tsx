import type { ReactElement } from 'react';
import { counted } from '../../../../src/club/counted.js';
import { isOpenGift } from '../../../../src/club/gifts.js';
import { Confirmation } from '../../../components/confirmation.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { GiftBadge, paymentInWords, type GiftRow } from '../../../components/desk/gifts/gift-row.js';
import { PaidBackForm } from '../../../components/desk/gifts/paid-back-form.js';
import { Panel } from '../../../components/desk/panel.js';
import { PersonLink } from '../../../components/desk/person-link.js';
import { FactList } from '../../../components/fact-list.js';
import { AddressForm } from '../../../components/gifts/address-form.js';

interface Props {
  gift: GiftRow;
  /** When each thing happened, by its label. */
  times: Record<string, string>;
  unusedMonths: number;
  stripeUrl?: string;
  isOnHold: boolean;
}

export const head = deskHead('Gift');

export default function GiftPage({ gift, times, unusedMonths, stripeUrl, isOnHold }: Props): ReactElement {
  const { id, state, recipient } = gift;
  const isWithdrawn = state === 'withdrawn';
  return (
    <DeskPage
      title={`A gift of ${counted(gift.months, 'month')}`}
      lead={<GiftBadge {...gift} />}
      actions={
        !isWithdrawn && (
          <a className="button button--quiet" href={`/admin/gifts/${id}/certificate`}>
            Print the certificate
          </a>
        )
      }
    >
      <div className="desk__columns">
        <Panel title="The gift">
          <FactList
            facts={{
              For: gift.to,
              'Their email': <PersonLink {...recipient} />,
              From: gift.from,
              'Giver’s email': <PersonLink {...gift.buyer} />,
              Message: gift.message,
              Payment: paymentInWords(gift),
              'Day of delivery': gift.sendOn,
              ...times,
              'Unused months': String(unusedMonths),
            }}
          />
        </Panel>
        <div className="desk__column">
          {isOpenGift(state) && (
            <Panel title="Change the address">
              <p>The link at the old address stops working. This uses none of the giver’s corrections.</p>
              <AddressForm
                action={`/admin/gifts/${id}/address`}
                name={gift.to}
                email={recipient.personId ? recipient.email : ''}
              />
            </Panel>
          )}
          {(stripeUrl ?? !isWithdrawn) && (
            <Panel title="Refund" urgent={gift.hasFailedRefund}>
              {gift.hasFailedRefund && (
                <>
                  <p>
                    The refund failed, so you still have the giver’s money. Refund it again in Stripe, or pay
                    it back another way and note that here.
                  </p>
                  <PaidBackForm id={id} form="settlement" />
                </>
              )}
              {stripeUrl && (
                <p>
                  A refund that covers the unused months takes them back by itself, and a smaller one leaves
                  the gift as it is. <a href={stripeUrl}>Open the payment in Stripe</a>
                </p>
              )}
              {!isWithdrawn && (
                <Confirmation
                  label={stripeUrl ? 'Take it back with no refund' : 'Take it back'}
                  question={`This takes back ${counted(unusedMonths, 'unused month')}, and cannot be undone. Money that you do not pay back counts as earned.`}
                >
                  <PaidBackForm
                    id={id}
                    form="withdrawal"
                    asksAmount={!stripeUrl && gift.cents > 0}
                    isOnHold={isOnHold}
                  />
                </Confirmation>
              )}
            </Panel>
          )}
        </div>
      </div>
    </DeskPage>
  );
}

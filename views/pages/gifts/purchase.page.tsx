import Printer from 'lucide-react/icons/printer';
import type { ReactElement } from 'react';
import { counted } from '../../../src/club/counted.js';
import { isOpenGift, type GiftState } from '../../../src/club/gifts.js';
import { money } from '../../../src/club/money.js';
import { FactList } from '../../components/fact-list.js';
import { AddressForm } from '../../components/gifts/address-form.js';
import type { CertificateProps } from '../../components/gifts/certificate.js';
import { GiftLayout } from '../../components/gifts/gift-layout.js';
import { SmallPage } from '../../components/small-page.js';
import { SupportLink } from '../../components/support-link.js';
import type { Head } from '../../head.js';

interface Props {
  token: string;
  state: GiftState;
  cents: number;
  returnedCents: number;
  correctionsLeft: number;
  certificate: CertificateProps;
  certificatePath: string;
}

export const head: Head = { title: 'Your gift', sheets: ['gifts'] };

function headline(
  state: GiftState,
  { to, address = 'their new address', day = '' }: CertificateProps,
): [title: string, lead: string] {
  switch (state) {
    case 'scheduled':
      return ['Your gift is wrapped', `Thank you! We will email it to ${address} on ${day}.`];
    case 'sent':
      return [
        'Your gift is on its way',
        `Thank you! It goes to ${address}, and we will tell you when it is accepted.`,
      ];
    case 'bounced':
      return [
        'Your gift did not arrive',
        `Our email to ${address} came back. The gift is safe, and needs an address that works.`,
      ];
    case 'unaddressed':
      return ['Who is your gift for?', 'It is paid for and safe, but we have no address to send it to.'];
    case 'accepted':
      return [
        'Your gift was accepted',
        `${to ? `${to} has` : 'They have'} some good meals ahead, thanks to you.`,
      ];
    case 'withdrawn':
      return ['This gift was taken back', 'Its unused months are gone, and it can no longer be accepted.'];
  }
}

export default function PurchasePage(props: Props): ReactElement {
  const { token, state, cents, returnedCents, correctionsLeft, certificate, certificatePath } = props;
  const [title, lead] = headline(state, certificate);
  const facts = (
    <FactList
      facts={{
        Gift: counted(certificate.months, 'month'),
        ...(cents > 0 && { 'You paid': `${money(cents)}, once` }),
        ...(returnedCents > 0 && { Refunded: money(returnedCents) }),
      }}
    />
  );
  if (state === 'withdrawn') {
    return (
      <SmallPage title={title} lead={lead}>
        {facts}
      </SmallPage>
    );
  }
  const needsAddress = state === 'bounced' || state === 'unaddressed';
  const correction = (
    <section className="card stack">
      <h2>{needsAddress ? 'Where should it go?' : 'Wrong address?'}</h2>
      {correctionsLeft > 0 ? (
        <>
          <p>{`Until it is accepted, you can change the address ${counted(correctionsLeft, 'more time')}. Only the newest can accept it.`}</p>
          <AddressForm
            action="/gift/purchase/address"
            token={token}
            name={certificate.to}
            email={certificate.address}
            isMain={needsAddress}
          />
        </>
      ) : (
        <p>
          You have changed it as often as this page allows. Write to <SupportLink />, and we will put it
          right.
        </p>
      )}
    </section>
  );
  return (
    <GiftLayout title={title} lead={lead} certificate={certificate}>
      {needsAddress && correction}
      <section className="stack">
        {facts}
        <a className={needsAddress ? 'button button--quiet' : 'button'} href={certificatePath}>
          <Printer size={20} /> Print the certificate
        </a>
      </section>
      {isOpenGift(state) && !needsAddress && correction}
    </GiftLayout>
  );
}

import { counted } from '../../../src/club/counted.js';
import { money } from '../../../src/club/money.js';
import { Aside, Button, Details, Heading, Paragraph, TextLink } from '../blocks.js';
import type { EmailTemplate } from '../email.js';
import { greeting } from '../typed-text.js';
import { GiftTicket, nameOr, sampleGift, type AboutGift } from './gift-ticket.js';

export const giftConfirmation: EmailTemplate<AboutGift & { cents: number }> = {
  label: 'Gift confirmation, to its buyer',
  class: 'notice',
  sample: { gift: sampleGift, cents: 5700 },
  cover: '/gift-wrap.png',
  subject: (_, { club }) => `Thank you for your ${club.name} gift`,
  body: ({ gift, cents }, { link }) => (
    <>
      <Heading>Your gift is wrapped</Heading>
      <Paragraph>{greeting(gift?.from)}</Paragraph>
      <Paragraph>
        Thank you! Their months start once they accept, and we will let you know. It never renews.
      </Paragraph>
      <GiftTicket gift={gift} />
      <Details
        rows={{
          'Goes to': gift?.address ?? '',
          Delivery: gift?.day ?? '',
          'You paid': cents > 0 ? `${money(cents)}, once` : '',
        }}
      />
      <Button href={link('gift-certificate')}>Print the certificate</Button>
      <Aside>
        Until it is accepted, you can{' '}
        <TextLink href={link('gift-purchase')}>see your gift or correct its address</TextLink>. Keep this
        email to yourself, since that link can send the gift elsewhere.
      </Aside>
    </>
  ),
};

export const giftUndelivered: EmailTemplate<AboutGift> = {
  label: 'A gift needs an address, to its buyer',
  class: 'notice',
  sample: { gift: sampleGift },
  subject: (_, { club }) => `We could not deliver your ${club.name} gift`,
  body: ({ gift }, { link }) => (
    <>
      <Heading>Your gift needs an address</Heading>
      <Paragraph>{greeting(gift?.from)}</Paragraph>
      <Paragraph>
        {gift?.isSent
          ? `Our email to ${gift.address ?? 'their new address'} came back.`
          : 'We no longer have an address for the gift that you bought.'}{' '}
        The gift is paid for and safe, and does not expire.
      </Paragraph>
      {gift?.correctionsLeft === 0 ? (
        <Paragraph>Reply with the right address, and we will send it there.</Paragraph>
      ) : (
        <Button href={link('gift-purchase')}>Correct the address</Button>
      )}
      <Aside>If you would rather have your money back, just reply to this email.</Aside>
    </>
  ),
};

export const giftAccepted: EmailTemplate<AboutGift> = {
  label: 'A gift was accepted, to its buyer',
  class: 'notice',
  sample: { gift: sampleGift },
  subject: (_, { club }) => `Your ${club.name} gift was accepted`,
  body: ({ gift }) => (
    <>
      <Heading>They opened it</Heading>
      <Paragraph>{greeting(gift?.from)}</Paragraph>
      <Paragraph>
        {`${nameOr(gift?.to, 'Your friend')} has accepted your gift, and has some good meals ahead. Thank you, from us and from the kitchens that will cook them.`}
      </Paragraph>
      <Aside>You will not be charged again.</Aside>
    </>
  ),
};

export const giftRefund: EmailTemplate<AboutGift & { cents: number; isWithdrawn: boolean }> = {
  label: 'A gift was refunded or taken back, to its buyer',
  class: 'notice',
  sample: { gift: sampleGift, cents: 5700, isWithdrawn: true },
  subject: ({ cents }, { club }) =>
    cents > 0
      ? `We have refunded ${money(cents)} of your ${club.name} gift`
      : `Your ${club.name} gift was taken back`,
  body: ({ gift, cents, isWithdrawn }) => (
    <>
      <Heading>{cents > 0 ? `We have refunded ${money(cents)}` : 'Your gift was taken back'}</Heading>
      <Paragraph>{greeting(gift?.from)}</Paragraph>
      <Paragraph>
        {`This is about your gift${gift ? ` of ${counted(gift.months, 'month')}` : ''}. ${isWithdrawn ? 'Whatever was unused of it has been taken back.' : 'The gift itself stays as it is.'}`}
        {cents > 0 && ' A refund to a card can take some days to show.'}
      </Paragraph>
      <Aside>If this is not what you expected, just reply to this email.</Aside>
    </>
  ),
};

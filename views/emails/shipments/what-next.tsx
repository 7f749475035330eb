import type { ReactElement } from 'react';
import type { MembershipSummary } from '../../components/membership/summary.js';
import { Paragraph, Subheading, TextLink } from '../blocks.js';
import type { EmailContext } from '../email.js';

interface Props extends Pick<EmailContext, 'siteUrl' | 'takesCards'> {
  membership: MembershipSummary;
  resent?: true;
}

/** What follows a package. Its link is unsigned, so that a forwarded package does not open the membership. */
export function WhatNext({ membership, resent, siteUrl, takesCards }: Props): ReactElement {
  const { standing, nextPackage } = membership;
  const link = <TextLink href={`${siteUrl}/membership/link`}>See your membership</TextLink>;
  if (standing !== 'ended') {
    return (
      <>
        <Subheading>Save room for more</Subheading>
        <Paragraph>
          {nextPackage && `Your next package comes on ${nextPackage}. `}
          {link}
        </Paragraph>
      </>
    );
  }
  return (
    <>
      <Subheading>{resent ? 'You have no paid month left' : 'That was your last paid month'}</Subheading>
      <Paragraph>
        {`These cards stay yours, and we would love to keep them coming. ${howToPay(membership, takesCards)} `}
        {link}
      </Paragraph>
    </>
  );
}

function howToPay({ isCanceled, hasBilling }: MembershipSummary, takesCards: boolean): string {
  if (isCanceled) return 'You have canceled, and can undo that on your membership page.';
  if (!takesCards) return 'To pay for more months, reply to this email and we will tell you how.';
  return hasBilling
    ? 'To pay for more months, choose a plan on your membership page.'
    : 'To pay for more months as you did before, reply to this email. To pay by card, choose a plan on your membership page.';
}

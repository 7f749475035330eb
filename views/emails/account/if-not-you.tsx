import type { ReactElement } from 'react';
import { Paragraph, Subheading, TextLink } from '../blocks.js';

export const IfNotYou = ({ siteUrl }: { siteUrl: string }): ReactElement => (
  <>
    <Subheading>Not what you expected?</Subheading>
    <Paragraph>
      <TextLink href={`${siteUrl}/auth/forgot-password`}>Reset your password</TextLink> right away, which
      signs everyone else out. Then reply to this email, and we will help.
    </Paragraph>
  </>
);

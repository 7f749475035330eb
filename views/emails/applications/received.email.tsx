import { Aside, Heading, Paragraph, Steps, Subheading } from '../blocks.js';
import type { EmailTemplate } from '../email.js';
import { greeting, unlessLinkable } from '../typed-text.js';

interface Props {
  contactName: string;
  restaurantName: string;
}

const restaurant = ({ restaurantName }: Props): string => unlessLinkable(restaurantName) ?? 'your restaurant';

export const applicationReceived: EmailTemplate<Props> = {
  label: 'Application received',
  class: 'anonymous',
  sample: { contactName: 'Sample Owner', restaurantName: 'Sample Noodle Cart' },
  subject: (props) => `We received your application for ${restaurant(props)}`,
  body: (props, { club }) => (
    <>
      <Heading>Your application is in</Heading>
      <Paragraph>{greeting(props.contactName)}</Paragraph>
      <Paragraph>
        Thank you for telling us about {restaurant(props)}. We would love to send more Portlanders through
        your door.
      </Paragraph>
      <Subheading>What happens next</Subheading>
      <Steps
        steps={[
          'Our team reads your application. We choose only a few independent places each month.',
          'We write to this address with our answer, whichever way it goes.',
          'If it is a yes, we agree on the gift cards and your month together.',
        ]}
      />
      <Paragraph>Have a question, or something to correct? Just reply to this email.</Paragraph>
      <Aside>If you did not apply to be a {club.name} partner, there is nothing you need to do.</Aside>
    </>
  ),
};

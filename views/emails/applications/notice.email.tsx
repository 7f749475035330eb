import { Aside, Button, Details, Heading } from '../blocks.js';
import type { EmailTemplate } from '../email.js';

interface Props {
  id: string;
  restaurantName: string;
  contactName: string;
  email: string;
  phone: string;
  website: string;
  address: string;
  about: string;
  marketingConsent: boolean;
}

export const applicationNotice: EmailTemplate<Props> = {
  label: 'New application, to the operator',
  class: 'notice',
  sample: {
    id: '00000000-0000-4000-8000-000000000000',
    restaurantName: 'Sample Noodle Cart',
    contactName: 'Sample Owner',
    email: 'owner@example.com',
    phone: '(503) 555-0142',
    website: 'https://example.com',
    address: '100 SE Example St, Portland, OR 97214',
    about: 'Hand-pulled noodles from a cart.\nOpen for lunch, five days a week.',
    marketingConsent: true,
  },
  replyTo: ({ email }) => email,
  subject: ({ restaurantName }) => `New partner application: ${restaurantName}`,
  body: (props, { siteUrl }) => (
    <>
      <Heading>{props.restaurantName} has applied</Heading>
      <Details
        rows={{
          Contact: props.contactName,
          Email: props.email,
          Phone: props.phone,
          Website: props.website,
          Address: props.address,
          About: props.about,
          'Wants partnership updates': props.marketingConsent ? 'Yes' : 'No',
        }}
      />
      <Button href={`${siteUrl}/admin/applications/${props.id}`}>Answer on the desk</Button>
      <Aside>A reply to this email goes straight to the applicant.</Aside>
    </>
  ),
};

import { fieldLimits } from '../../club/text.js';
import { Checkbox, Email, Text, Trap } from '../../web/forms/fields.js';

/** Phones and word processors add dots, fancy dashes and invisible marks to a number that is copied. */
const isPhone = (text: string): boolean =>
  /^\+?[1-9]\d{0,15}$/.test(text.replace(/[\s().\p{Dash}\p{Cf}]/gu, ''));

/** The dot is looked for apart: in the pattern, a long run of dots would take seconds of backtracking. */
const isWebsite = (text: string): boolean =>
  /^https?:\/\/\S+$/i.test(text) && text.includes('.') && URL.canParse(text);

export class ApplicationDto {
  @Text('Restaurant name', { max: fieldLimits.name })
  restaurantName!: string;

  @Text('Contact name', { max: fieldLimits.name })
  contactName!: string;

  @Email()
  email!: string;

  @Text('Phone', {
    max: fieldLimits.phone,
    optional: true,
    rule: [isPhone, 'Please enter a valid phone number'],
  })
  phone!: string;

  @Text('Website', {
    max: fieldLimits.website,
    optional: true,
    rule: [isWebsite, 'Please enter a valid website URL (including http:// or https://)'],
  })
  website!: string;

  @Text('Address', { max: fieldLimits.address })
  address!: string;

  @Text('About section', { max: fieldLimits.about, multiline: true })
  about!: string;

  @Checkbox('Marketing consent')
  marketingConsent!: boolean;

  @Trap()
  fax!: boolean;
}

import { fieldLimits } from '../../club/text.js';
import { Checkbox, Email, isWebsite, Text, Honeypot } from '../../web/forms/fields.js';

/** Phones and word processors add dots, fancy dashes and invisible marks to a number that is copied. */
const isPhone = (text: string): boolean =>
  /^\+?[1-9]\d{0,15}$/.test(text.replace(/[\s().\p{Dash}\p{Cf}]/gu, ''));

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

  @Honeypot()
  fax!: boolean;
}

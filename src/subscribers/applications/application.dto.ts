import { fieldLimits } from '../../club/text.js';
import { INVISIBLE } from '../../web/forms/email-address.js';
import { Checkbox, Cleaned, Email, isWebsite, Text, Honeypot } from '../../web/forms/fields.js';

/** Phones and word processors add dots and fancy dashes to a number that is copied. */
const isPhone = (text: string): boolean => /^\+?[1-9]\d{0,15}$/.test(text.replace(/[\s().\p{Dash}]/gu, ''));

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
  @Cleaned((typed) => typed.replace(INVISIBLE, '').trim())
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

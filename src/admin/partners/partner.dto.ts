import { ValidateIf } from 'class-validator';
import { galleryCategories, type GalleryCategory } from '../../club/gallery.js';
import { partnerLimits, tillScans, type PartnerText, type TillScans } from '../../club/partners.js';
import { fieldLimits } from '../../club/text.js';
import { Email, isWebsite, OneOf, Text } from '../../web/forms/fields.js';
import { IfGiven } from '../../web/forms/if-given.js';
import { Hidden } from '../../web/forms/seen.js';

class PartnerDto implements PartnerText {
  @Text('Name', { max: fieldLimits.name })
  name!: string;

  @OneOf(Object.keys(galleryCategories), 'Please choose a category', 'featured')
  category!: GalleryCategory;

  @Text('Blurb', { max: fieldLimits.about, optional: true, multiline: true })
  blurb!: string;

  @Text('Address', { max: fieldLimits.address, optional: true })
  address!: string;

  @IfGiven(Text('Neighborhood', { max: partnerLimits.neighborhood, optional: true }))
  neighborhood?: string;

  @Text('Website', {
    max: fieldLimits.website,
    optional: true,
    rule: [isWebsite, 'Please enter a valid website URL (including http:// or https://)'],
  })
  website!: string;

  @Text('How to use the card', { max: fieldLimits.about, optional: true, multiline: true })
  howToUse!: string;

  /** An edit that leaves the field out keeps the choice there is. */
  @IfGiven(OneOf(Object.keys(tillScans), 'Please choose what their till scans', 'code'))
  tillScans?: TillScans;

  @Text('Contact name', { max: fieldLimits.name, optional: true })
  contactName!: string;

  /** Empty for no contact. An edit that leaves the field out keeps the one there is. */
  @IfGiven(Email())
  @ValidateIf((_, email) => email !== '')
  contactEmail?: string;
}

export class NewPartnerDto extends PartnerDto {
  @OneOf(['published', 'hidden'], 'Please choose whether the site shows this partner', 'published')
  visibility!: 'published' | 'hidden';
}

export class PartnerEditDto extends PartnerDto {
  @Hidden()
  seen!: string;
}

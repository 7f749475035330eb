import ArrowUpRight from 'lucide-react/icons/arrow-up-right';
import MapPin from 'lucide-react/icons/map-pin';
import { useState, type ReactElement } from 'react';
import { galleryCategories } from '../../../src/club/gallery.js';
import { basics, figuresOf } from '../../../src/club/offer.js';
import { partnersPage, type PublicPartner } from '../../../src/club/partners.js';
import { CallToAction } from '../../components/call-to-action.js';
import { CategoryFilter, type CategoryChoice } from '../../components/category-filter.js';
import { Picture } from '../../components/picture.js';
import { SectionLink } from '../../components/section-link.js';
import { SiteLayout } from '../../components/site-layout.js';
import type { Head } from '../../head.js';
import { useOffer } from '../../shell.js';

const { title, description, heading, lead, leadWithNone, invitation } = partnersPage;

export const head: Head = {
  title,
  description,
  canonical: '/partners',
  sheets: ['partners'],
  opensWithPicture: true,
};

export default function PartnersPage({ partners }: { partners: PublicPartner[] }): ReactElement {
  const [chosen, setChosen] = useState<CategoryChoice>('all');
  const shown = partners.filter(({ category }) => chosen === 'all' || category === chosen);
  return (
    <SiteLayout>
      <div className="partners wrap">
        <div className="partners__intro">
          <p className="eyebrow">{title}</p>
          <h1>{heading}</h1>
          <p className="lead">{partners.length > 0 ? lead : leadWithNone}</p>
        </div>
        {partners.length > 1 && <CategoryFilter chosen={chosen} onChoose={setChosen} />}
        <p className="visually-hidden" role="status">{`Showing ${shown.length} of ${partners.length}`}</p>
        <ul className="partners__list plain-list">
          {shown.map((partner, index) => (
            <PartnerTicket key={partner.id} partner={partner} isFirst={index === 0} />
          ))}
          <li className="partners__invitation">
            <h2>{invitation.heading}</h2>
            <p className="lead">{invitation.text}</p>
            <SectionLink className="button button--quiet" to="restaurants">
              Become a Partner
            </SectionLink>
          </li>
        </ul>
      </div>
      <CallToAction
        heading="Come and eat"
        text={`At least ${basics.value} in gift cards, from ${figuresOf(useOffer().plans).lowestPrice} a month.`}
      >
        <SectionLink className="button" to="waitlist">
          Join the Waitlist
        </SectionLink>
      </CallToAction>
    </SiteLayout>
  );
}

function PartnerTicket({ partner, isFirst }: { partner: PublicPartner; isFirst: boolean }): ReactElement {
  const { id, name, category, blurb, address, website, picture } = partner;
  return (
    <li id={id} className={`partner partner--${category} on-dark`}>
      <div className="ticket__body">
        <Picture
          picture={picture}
          alt=""
          sizes="(min-width: 64rem) 25rem, (min-width: 40rem) 46vw, 92vw"
          priority={isFirst ? 'high' : 'low'}
        />
        <div className="partner__words">
          <h2>{name}</h2>
          <p className="eyebrow">{galleryCategories[category]}</p>
          <p>{blurb}</p>
        </div>
      </div>
      <div className="ticket__stub">
        {address && (
          <p>
            <MapPin size={18} />
            <span>{address}</span>
          </p>
        )}
        {website && (
          <p>
            <ArrowUpRight size={18} />
            <a href={website}>{shortUrl(website)}</a>
          </p>
        )}
      </div>
    </li>
  );
}

/** As people say it: no scheme, no "www." and no query. */
const shortUrl = (url: string): string => url.replace(/^https?:\/\/(www\.)?|\/?([?#].*)?$/gi, '');

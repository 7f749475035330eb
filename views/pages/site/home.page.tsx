import { useState, type ReactElement } from 'react';
import type { HomeWords } from '../../../src/club/home.js';
import type { Picture, Pictured } from '../../../src/club/picture.js';
import { defaultPlan, type PlanId } from '../../../src/club/plans.js';
import type { Slide } from '../../../src/club/slides.js';
import { CallToAction } from '../../components/call-to-action.js';
import { Benefits } from '../../components/home/benefits.js';
import { Gallery, type GalleryProps } from '../../components/home/gallery.js';
import { Hero } from '../../components/home/hero.js';
import { HowItWorks } from '../../components/home/how-it-works.js';
import { Join } from '../../components/home/join.js';
import { Plans } from '../../components/home/plans.js';
import { HomeWordsContext } from '../../components/home/use-home-words.js';
import { SectionLink } from '../../components/section-link.js';
import { SiteLayout } from '../../components/site-layout.js';
import type { Head } from '../../head.js';
import { useOffer } from '../../shell.js';

interface Props {
  words: HomeWords;
  slides: Pictured<Slide>[];
  gallery: GalleryProps;
  cardPicture: Picture;
  publicView: boolean;
}

export const head = ({ words }: Props): Head => ({ ...words.search, canonical: '/', opensWithPicture: true });

export default function HomePage({ words, slides, gallery, cardPicture, publicView }: Props): ReactElement {
  const [planId, setPlanId] = useState(defaultPlan(useOffer().plans).id);
  function onPlanChange(id: PlanId): void {
    console.info('Selected plan:', id);
    setPlanId(id);
  }

  return (
    <SiteLayout publicView={publicView}>
      <HomeWordsContext value={words}>
        <Hero slides={slides} />
        <HowItWorks cardPicture={cardPicture} />
        <Benefits />
        <Gallery {...gallery} />
        <Plans planId={planId} onPlanChange={onPlanChange} />
        <CallToAction {...words.callToAction}>
          <SectionLink className="button" to="waitlist">
            Join the Waitlist
          </SectionLink>
          <SectionLink className="button button--quiet" to="restaurants">
            Become a Partner
          </SectionLink>
        </CallToAction>
        <Join planId={planId} onPlanChange={onPlanChange} />
      </HomeWordsContext>
    </SiteLayout>
  );
}

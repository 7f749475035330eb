import Plus from 'lucide-react/icons/plus';
import { Fragment, useEffect, type ReactElement } from 'react';
import type { FaqEntry } from '../../../src/club/faq.js';
import { basics, figuresOf } from '../../../src/club/offer.js';
import type { Picture as BuiltPicture } from '../../../src/club/picture.js';
import { CallToAction } from '../../components/call-to-action.js';
import { Picture } from '../../components/picture.js';
import { SectionLink } from '../../components/section-link.js';
import { SiteLayout } from '../../components/site-layout.js';
import { SupportLink } from '../../components/support-link.js';
import type { Head } from '../../head.js';
import { useOffer, useShell } from '../../shell.js';

interface Props {
  questions: FaqEntry[];
  picture: BuiltPicture;
}

export const head = ({ questions }: Props): Head => ({
  title: 'Frequently Asked Questions',
  description:
    'How the club works, where the gift cards come from, whether they expire, and what the catch is.',
  canonical: '/faq',
  structuredData: {
    '@context': 'https://schema.org',
    '@type': 'FAQPage',
    mainEntity: questions.map(({ question, answer }) => ({
      '@type': 'Question',
      name: question,
      acceptedAnswer: { '@type': 'Answer', text: answer.join('\n\n') },
    })),
  },
});

export default function FaqPage({ questions, picture }: Props): ReactElement {
  useEffect(() => {
    openLinkedAnswer();
    addEventListener('hashchange', openLinkedAnswer);
    return () => removeEventListener('hashchange', openLinkedAnswer);
  }, []);

  return (
    <SiteLayout>
      <div className="reading wrap">
        <div className="reading__intro">
          <h1>Frequently Asked Questions</h1>
          <p className="lead">
            Everything you’d ask before ordering. For the rest, write to <SupportLink />.
          </p>
          <div className="reading__aside">
            <Picture picture={picture} alt="" sizes="24rem" priority="low" />
          </div>
        </div>
        <div className="faq">
          {questions.map(({ id, question, answer }) => (
            // The browser may have opened it before hydration.
            <details key={id} name="faq" suppressHydrationWarning>
              <summary>
                <h2>{question}</h2>
                <Plus />
              </summary>
              <div id={id} className="faq__answer stack">
                {answer.map((paragraph) => (
                  <Paragraph key={paragraph} text={paragraph} />
                ))}
              </div>
            </details>
          ))}
        </div>
      </div>
      <CallToAction
        heading="Get Started"
        text={`At least ${basics.value} of Portland’s good cooking, from ${figuresOf(useOffer().plans).lowestPrice} a month.`}
      >
        <SectionLink className="button" to="waitlist">
          Join Waitlist
        </SectionLink>
      </CallToAction>
    </SiteLayout>
  );
}

/** Answers are plain text, which search engines get too. Here the support address in them becomes a link. */
function Paragraph({ text }: { text: string }): ReactElement {
  const { supportEmail } = useShell();
  return (
    <p>
      {text.split(supportEmail).map((part, index) => (
        <Fragment key={index}>
          {index > 0 && <SupportLink />}
          {part}
        </Fragment>
      ))}
    </p>
  );
}

/** Newer browsers open a `details` by themselves when a link points inside it. This is for the rest. */
function openLinkedAnswer(): void {
  const answer = document.getElementById(location.hash.slice(1));
  const details = answer?.closest('details');
  if (!details || details.open) return;
  details.open = true;
  answer?.scrollIntoView();
}

import Clock from 'lucide-react/icons/clock';
import Gem from 'lucide-react/icons/gem';
import PiggyBank from 'lucide-react/icons/piggy-bank';
import Store from 'lucide-react/icons/store';
import type { ReactElement } from 'react';
import { figuresOf, PACKAGE_CENTS } from '../../../src/club/offer.js';
import { centsPerMonth, cheapestPlan, monthlyPackage, price } from '../../../src/club/plans.js';
import { useOffer } from '../../shell.js';
import { SectionHeading } from './section-heading.js';
import { useHomeWords } from './use-home-words.js';

const icons = [PiggyBank, Store, Gem, Clock];

export function Benefits(): ReactElement {
  const { heading, items } = useHomeWords().benefits;
  return (
    <section id="benefits" className="benefits section treeline on-dark">
      <div className="wrap">
        <SectionHeading eyebrow="Benefits" heading={heading} />
        <GuestCheck />
        <ul className="benefits__list plain-list">
          {items.map(({ title, text }, index) => {
            const Icon = icons[index] ?? Gem;
            return (
              <li key={title}>
                <Icon size={32} strokeWidth={1.5} />
                <h3>{title}</h3>
                <p>{text}</p>
              </li>
            );
          })}
        </ul>
      </div>
    </section>
  );
}

/** The best saving, worked out as a diner's bill. */
function GuestCheck(): ReactElement {
  const { club } = useOffer();
  const { plans } = useOffer();
  const plan = cheapestPlan(plans);
  const { bestSavings } = figuresOf(plans);
  const saved = PACKAGE_CENTS - centsPerMonth(plan);
  const lines = {
    [`${monthlyPackage.cards} gift cards`]: price(PACKAGE_CENTS),
    ...(saved > 0 && { 'Club savings': `−${price(saved)}` }),
    ...(saved < 0 && { 'Club dues': price(-saved) }),
    Shipping: 'Free',
    'You pay': price(centsPerMonth(plan)),
  };
  return (
    <figure className="guest-check">
      <div className="guest-check__paper">
        <p className="eyebrow">{club.name}</p>
        <p className="guest-check__title">Guest Check</p>
        <dl>
          {Object.entries(lines).map(([label, amount]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{amount}</dd>
            </div>
          ))}
        </dl>
        <p className="guest-check__note">{`One month of ${plan.name}`}</p>
      </div>
      {bestSavings > 0 && (
        <p className="sticker">
          <b>{`${bestSavings}%`}</b> off
        </p>
      )}
    </figure>
  );
}

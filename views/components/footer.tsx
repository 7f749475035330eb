import type { ReactElement } from 'react';
import { useOffer, useShell } from '../shell.js';
import { Brand } from './brand.js';
import { SectionLink } from './section-link.js';

export function Footer(): ReactElement {
  const { club, switches } = useOffer();
  const { year, supportEmail, socialUrl, blogUrl } = useShell();
  return (
    <footer className="footer treeline on-dark">
      <div className="wrap">
        <div className="footer__about">
          <Brand />
          <p>{`${club.tagline}.`}</p>
        </div>
        <nav aria-label="The club">
          <h2 className="eyebrow">The club</h2>
          <ul className="plain-list">
            <li>
              <a href="/">Home</a>
            </li>
            <li>
              <SectionLink to="how-it-works">How It Works</SectionLink>
            </li>
            <li>
              <a href="/faq#card-selection">About Us</a>
            </li>
            <li>{blogUrl ? <a href={blogUrl}>Blog</a> : <span>Blog</span>}</li>
          </ul>
        </nav>
        <nav aria-label="The cards">
          <h2 className="eyebrow">The cards</h2>
          <ul className="plain-list">
            <li>
              <SectionLink to="waitlist">Subscription Plans</SectionLink>
            </li>
            <li>
              <a href="/faq#where-cards-come-from">Gift Cards</a>
            </li>
            {switches.gifts && (
              <li>
                <a href="/gift">Give a Gift</a>
              </li>
            )}
            <li>
              <a href="/partners">Partner Restaurants</a>
            </li>
            <li>
              <a href="/faq">FAQ</a>
            </li>
          </ul>
        </nav>
        <nav aria-label="Help">
          <h2 className="eyebrow">Help</h2>
          <ul className="plain-list">
            <li>
              <a href="/cards">Find My Cards</a>
            </li>
            <li>
              <a href="/membership">My Membership</a>
            </li>
            <li>
              <a href={`mailto:${supportEmail}`}>Email Support</a>
            </li>
            {socialUrl && (
              <li>
                <a href={socialUrl} rel="me">
                  Follow Us
                </a>
              </li>
            )}
            <li>
              <a href="/privacy-policy">Privacy Policy</a>
            </li>
            <li>
              <a href="/terms-of-service">Terms of Service</a>
            </li>
          </ul>
        </nav>
        <p className="footer__small-print">{`© ${year} ${club.name}. All rights reserved.`}</p>
      </div>
    </footer>
  );
}

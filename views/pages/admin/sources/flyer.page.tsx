import type { ReactElement } from 'react';
import { basics, figuresOf } from '../../../../src/club/offer.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { NarrowPanel } from '../../../components/desk/panel.js';
import { LinkToShare } from '../../../components/link-to-share.js';
import { QrCode, type QrShape } from '../../../components/qr-code.js';
import type { Head } from '../../../head.js';
import { useOffer, useShell } from '../../../shell.js';

export const head: Head = { ...deskHead('Flyer'), sheets: ['desk', 'flyer'] };

/** Only the flyer itself is printed. */
export default function FlyerPage({
  source,
  link,
  qr,
}: {
  source: string;
  link: string;
  qr: QrShape;
}): ReactElement {
  const { club } = useOffer();
  const { logo } = useShell();
  const picture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${qr.size} ${qr.size}" width="1000" height="1000" shape-rendering="crispEdges"><path fill="#fff" d="M0 0h${qr.size}v${qr.size}H0z"/><path stroke="#000" d="${qr.path}"/></svg>`;
  return (
    <DeskPage
      title="Your link and flyer"
      lead={`Whoever joins through either is counted under “${source}”.`}
      actions={
        <>
          <a
            className="button button--quiet"
            href={`data:image/svg+xml,${encodeURIComponent(picture)}`}
            download="qr-code.svg"
          >
            Save the QR code
          </a>
          <button type="button" className="button needs-script" onClick={() => print()}>
            Print the flyer
          </button>
        </>
      }
    >
      <NarrowPanel>
        <LinkToShare link={link} label="The link, for a post or a profile" />
      </NarrowPanel>
      <article className="flyer" aria-label="The flyer">
        <p className="flyer__brand">
          <img src={logo.src} alt="" width={64} height={64} />
          {club.name}
        </p>
        <h2>Eat your way across Portland</h2>
        <p className="flyer__offer">
          {`${basics.value} in gift cards to independent restaurants and food carts, every month, from ${figuresOf(useOffer().plans).lowestPrice}.`}
        </p>
        <div className="flyer__ticket">
          <QrCode qr={qr} label={`QR code for ${link}`} />
          <p>
            <strong>Scan to save your place</strong>
            Joining the waitlist is free.
            <span>{link.replace(/^https?:\/\//, '')}</span>
          </p>
        </div>
      </article>
    </DeskPage>
  );
}

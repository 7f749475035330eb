import type { ReactElement } from 'react';
import { galleryCategories } from '../../../../src/club/gallery.js';
import { money } from '../../../../src/club/money.js';
import { tillScans, type PartnerText, type TillScans } from '../../../../src/club/partners.js';
import type { Picture as BuiltPicture } from '../../../../src/club/picture.js';
import { Action, ConfirmAction } from '../../../components/desk/action.js';
import { DeskPage } from '../../../components/desk/desk-page.js';
import { Panel } from '../../../components/desk/panel.js';
import { partnersHead } from '../../../components/desk/partners/head.js';
import { StatusPanel } from '../../../components/desk/partners/partner-status.js';
import { BalanceTotal, PayoutsPanel, type AccountView } from '../../../components/desk/partners/payouts.js';
import { PhotoForm } from '../../../components/desk/partners/photo-form.js';
import { BatchTable, type BatchView } from '../../../components/desk/partners/stock-tables.js';
import { TwoLines } from '../../../components/desk/table.js';
import { Total } from '../../../components/desk/total.js';
import { FactList } from '../../../components/fact-list.js';
import { Field } from '../../../components/forms/field.js';
import { Form, Submit } from '../../../components/forms/form.js';
import { useForm } from '../../../components/forms/use-form.js';
import { Picture } from '../../../components/picture.js';
import type { Head } from '../../../head.js';
import type { PartnerRow } from './list.page.js';

interface Props extends PartnerRow, PartnerText {
  photo: BuiltPicture | null;
  photoVersion?: string;
  neighborhood: string;
  tillScans: TillScans;
  hasCounter: boolean;
  contact: { id: string; name: string; email: string } | null;
  applicationId: string | null;
  account: AccountView;
  batches: BatchView[];
  keyFault?: string;
}

export const head = ({ name }: Props): Head => partnersHead(name);

export default function PartnerPage(partner: Props): ReactElement {
  const { id, status, photo, batches, keyFault } = partner;
  const path = `/admin/partners/${id}`;
  const unpublished = status === 'unpublished';
  return (
    <DeskPage
      title={partner.name}
      lead={
        unpublished && 'Not on the site yet. Check the category and the blurb, add a photo, then publish.'
      }
      actions={
        <>
          <a className={unpublished ? 'button button--quiet' : 'button'} href={`${path}/cards`}>
            Add codes
          </a>
          {unpublished && (
            <Action path={`${path}/publication`} main>
              Publish
            </Action>
          )}
        </>
      }
    >
      {keyFault && <p className="form__problem">{keyFault}</p>}
      <div className="totals">
        <Total
          count={partner.inStock}
          label="In stock"
          href="#stock"
        >{`Worth ${money(partner.inStockCents)}`}</Total>
        <Total
          count={partner.sent}
          label="Sent to members"
          href={`${path}/statement`}
        >{`Worth ${money(partner.sentCents)}. See the statement`}</Total>
        <BalanceTotal {...partner.account} />
      </div>
      <div className="desk__columns">
        <div className="desk__column">
          <Details {...partner} />
          <section id="stock" className="stack" aria-label="Stock">
            <BatchTable batches={batches} />
          </section>
          {batches.length > 0 && <CodeSearch action={`${path}/cards/search`} />}
        </div>
        <div className="desk__column">
          <PayoutsPanel id={id} {...partner.account} />
          <Panel title="Photo">
            {photo ? (
              <div className="partner-photo">
                <Picture picture={photo} alt={`The photo of ${partner.name}`} sizes="28rem" />
              </div>
            ) : (
              <p>Until there is a photo, the site and the cards show a drawing.</p>
            )}
            <PhotoForm id={id} />
            {photo && (
              <ConfirmAction
                path={`${path}/photo/removal`}
                seen={partner.photoVersion}
                label="Remove the photo"
                question="A drawing takes its place. Mails that were sent with it lose their picture."
              >
                Yes, remove it
              </ConfirmAction>
            )}
          </Panel>
          <Panel title="Counter">
            <p>
              {partner.hasCounter
                ? 'Their own phones take the cards that the club makes, and keep each balance.'
                : 'For a partner with no gift card system: their own phone takes the club’s cards, in place of a sheet.'}
            </p>
            <a href={`${path}/counter`}>
              {partner.hasCounter ? 'Phones and redemptions' : 'Set up a counter'}
            </a>
          </Panel>
          <StatusPanel
            id={id}
            status={status}
            deletable={batches.every(({ inStock, sent, expired }) => inStock + sent + expired === 0)}
          />
        </div>
      </div>
    </DeskPage>
  );
}

function Details({ id, website, contact, applicationId, status, ...text }: Props): ReactElement {
  return (
    <Panel title="Details">
      <FactList
        facts={{
          Category: galleryCategories[text.category],
          Blurb: text.blurb,
          Address: text.address,
          Neighborhood: text.neighborhood,
          Website: website && (
            <a href={website} target="_blank" rel="noreferrer">
              {website}
            </a>
          ),
          'How to use it': text.howToUse,
          'Their till scans': tillScans[text.tillScans],
          Contact: contact && (
            <TwoLines under={contact.name}>
              <a href={`/admin/people/${contact.id}`}>{contact.email}</a>
            </TwoLines>
          ),
        }}
      />
      <div className="desk__actions">
        <a className="button button--quiet" href={`/admin/partners/${id}/edit`}>
          Edit
        </a>
        {status === 'published' && <a href={`/partners#${id}`}>See it on the site</a>}
        {applicationId && <a href={`/admin/applications/${applicationId}`}>Their application</a>}
      </div>
    </Panel>
  );
}

function CodeSearch({ action }: { action: string }): ReactElement {
  return (
    <Panel title="Find a card">
      <Form form={useForm(action)}>
        <Field
          name="code"
          label="Its code"
          hint="To see whether it was sent, or to withdraw it."
          autoComplete="off"
        />
        <Submit className="button button--quiet">Find</Submit>
      </Form>
    </Panel>
  );
}

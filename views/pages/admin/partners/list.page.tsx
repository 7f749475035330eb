import type { ReactElement } from 'react';
import { counted } from '../../../../src/club/counted.js';
import { galleryCategories, type GalleryCategory } from '../../../../src/club/gallery.js';
import { money } from '../../../../src/club/money.js';
import { Badge } from '../../../components/desk/badge.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { Filters } from '../../../components/desk/filters.js';
import { Pager, type ListProps } from '../../../components/desk/pager.js';
import type { PartnerStatus } from '../../../components/desk/partners/partner-status.js';
import { PartnerLink, type PartnerName } from '../../../components/desk/partners/stock-tables.js';
import { Table, TwoLines } from '../../../components/desk/table.js';

export interface PartnerRow extends PartnerName {
  category: GalleryCategory;
  address: string;
  status: PartnerStatus;
  inStock: number;
  inStockCents: number;
  sent: number;
  sentCents: number;
  nextExpiry: string;
}

export const head = deskHead('Partners');

export default function PartnerListPage({
  filter,
  list,
  keyFault,
}: ListProps<PartnerRow> & { keyFault?: string }): ReactElement {
  return (
    <DeskPage
      title="Partners"
      actions={
        <a className="button" href="/admin/partners/new">
          Add a partner
        </a>
      }
    >
      {keyFault && <p className="form__problem">{keyFault}</p>}
      <Filters filter={filter} searchLabel="Name or address" />
      <Table
        label="Partners"
        rows={list.rows}
        empty={
          filter.q ? (
            'No partner matches. Try fewer letters.'
          ) : (
            <>
              No partners yet. Make one of an{' '}
              <a href="/admin/applications?status=approved">approved application</a>, or add one by hand.
            </>
          )
        }
        columns={{
          Partner: ({ id, name, address }) => (
            <TwoLines under={address}>
              <PartnerLink id={id} name={name} />
            </TwoLines>
          ),
          Category: ({ category }) => galleryCategories[category],
          Status: ({ status }) => <Badge state={status} />,
          'In stock': ({ inStock, inStockCents, nextExpiry }) => (
            <TwoLines under={nextExpiry && `The first expires ${nextExpiry}`}>
              {cardsAndValue(inStock, inStockCents)}
            </TwoLines>
          ),
          Sent: ({ sent, sentCents }) => cardsAndValue(sent, sentCents),
        }}
      />
      <Pager list={list} filter={filter} />
    </DeskPage>
  );
}

const cardsAndValue = (cards: number, cents: number): string =>
  cards > 0 ? `${counted(cards, 'card')}, ${money(cents)}` : 'None';

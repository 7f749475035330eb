import type { ReactElement } from 'react';
import { figure } from '../../../../src/club/counted.js';
import { basics } from '../../../../src/club/offer.js';
import { Badge } from '../../../components/desk/badge.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import type { ShipmentView } from '../../../components/desk/shipments/shipment-actions.js';
import { Undelivered, type UndeliveredView } from '../../../components/desk/shipments/undelivered.js';
import { Table } from '../../../components/desk/table.js';

interface Props {
  /** Each one's id is its month. */
  shipments: {
    id: string;
    name: string;
    state: ShipmentView['state'] | 'unplanned';
    partners: string[];
    packages: number;
  }[];
  undelivered: UndeliveredView;
}

export const head = deskHead('Shipments');

export default function ShipmentsPage({ shipments, undelivered }: Props): ReactElement {
  return (
    <DeskPage
      title="Shipments"
      lead={`Open a month, pick its partners and approve it. It then leaves by itself on the ${basics.shipmentDay}.`}
    >
      {undelivered.count > 0 && <Undelivered {...undelivered} />}
      <Table
        label="Shipments"
        rows={shipments}
        columns={{
          Month: ({ id, name }) => <a href={`/admin/shipments/${id}`}>{name}</a>,
          State: ({ state }) => <Badge state={state} />,
          Partners: ({ partners }) => partners.join(', '),
          Packages: ({ packages }) => packages > 0 && figure(packages),
        }}
      />
    </DeskPage>
  );
}

import { useEffect, type ReactElement } from 'react';
import { counted } from '../../../../src/club/counted.js';
import { Badge } from '../../../components/desk/badge.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { Findings, type Finding } from '../../../components/desk/findings.js';
import { Panel } from '../../../components/desk/panel.js';
import { marginFacts, type MarginView } from '../../../components/desk/shipments/margin.js';
import { MissedMembers, type MissedView } from '../../../components/desk/shipments/missed-members.js';
import { PartnerOptions, type PartnerOption } from '../../../components/desk/shipments/partner-options.js';
import { ShipmentActions, type ShipmentView } from '../../../components/desk/shipments/shipment-actions.js';
import { FactList } from '../../../components/fact-list.js';
import { Form, Submit } from '../../../components/forms/form.js';
import { useForm } from '../../../components/forms/use-form.js';
import type { Head } from '../../../head.js';

interface Props extends ShipmentView {
  name: string;
  packages: number;
  renewing: number;
  unmailable: number;
  /** As "Dumpling Hall: 12 cards". */
  sentFrom: string[];
  missed: MissedView;
  worth: string | null;
  /** Of the packages that are still to be made. */
  margin: MarginView | null;
  findings: Finding[];
  options: PartnerOption[];
  seen: string;
}

export const head = ({ name }: Props): Head => deskHead(`${name} shipment`);

const REFRESH_MS = 3000;

export default function ShipmentPage(props: Props): ReactElement {
  const { month, name, when, state, due, leaves, chosen, missed, waitsForStripe } = props;
  const path = `/admin/shipments/${month}`;

  useEffect(() => {
    if (state !== 'sending' || waitsForStripe) return;
    const timer = setTimeout(() => location.reload(), REFRESH_MS);
    return () => clearTimeout(timer);
  }, [state, waitsForStripe]);

  return (
    <DeskPage title={`${name} shipment`} lead={`${due ? 'Was due' : 'Due'} on ${leaves}, Portland time.`}>
      <div className="desk__columns desk__columns--preview">
        <div className="desk__column">
          <StatusPanel {...props} />
          {when !== 'past' && <Lineup {...props} />}
          {missed.count > 0 && <MissedMembers {...missed} />}
        </div>
        {chosen.length > 0 && when !== 'past' && (
          <iframe
            className="mail-preview mail-preview--package"
            title="Preview of the mail"
            src={`${path}/preview`}
          />
        )}
      </div>
    </DeskPage>
  );
}

function StatusPanel(props: Props): ReactElement {
  const { month, when, state, owed, unmailable, packages, worth, findings, chosen, options } = props;
  const { renewing, newcomers, sentFrom, margin } = props;
  const partners = options.filter(({ id }) => chosen.includes(id)).map(({ name }) => name);
  const toOtherPages = findings.map((one) =>
    one.link?.href.endsWith(month) ? { ...one, link: undefined } : one,
  );
  return (
    <Panel title="How it stands">
      <FactList
        facts={{
          State: <Badge state={chosen.length > 0 ? state : 'unplanned'} />,
          ...(when !== 'past' && { Partners: partners.join('\n') }),
          Made: counted(packages, 'package'),
          ...(packages > 0 && { 'Sent from': sentFrom.join('\n') }),
          ...(when !== 'past' && {
            [packages > 0 ? 'Still owed' : 'Owed']: counted(owed, 'member'),
            Worth: worth && `${worth} each`,
          }),
          ...(renewing > 0 && { Renewing: `${counted(renewing, 'more member')}, owed once they pay` }),
          ...(when === 'now' &&
            newcomers > 0 && { Newcomers: `${counted(newcomers, 'member')}, not owed this package` }),
          ...(unmailable > 0 && {
            'Can’t be mailed': `${counted(unmailable, 'more member')}, skipped and not charged`,
          }),
          ...(margin && marginFacts(margin)),
          ...(packages > 0 && { Money: <a href={`/admin/books?month=${month}`}>The month’s books</a> }),
        }}
      />
      {when !== 'past' && <Findings findings={toOtherPages} />}
      {when !== 'past' && chosen.length > 0 && <ShipmentActions {...props} />}
    </Panel>
  );
}

function Lineup({ month, state, options, chosen, seen }: Props): ReactElement {
  const form = useForm(`/admin/shipments/${month}`);
  return (
    <Panel title="Partners">
      {options.length === 0 ? (
        <p>
          There is no partner to pick. <a href="/admin/partners">Add a partner</a> first.
        </p>
      ) : (
        <Form form={form} seen={seen}>
          <PartnerOptions
            legend={`Each package gets one card from every partner that you tick.${state === 'draft' ? '' : ' A change needs a new approval.'}`}
            name="partners"
            type="checkbox"
            options={options}
            chosen={chosen}
          />
          <Submit className={chosen.length > 0 ? 'button button--quiet' : 'button'}>Save the partners</Submit>
        </Form>
      )}
    </Panel>
  );
}

import type { ReactElement } from 'react';
import { counted, figure } from '../../../../src/club/counted.js';
import { money } from '../../../../src/club/money.js';
import { DeskPage } from '../../../components/desk/desk-page.js';
import { Panel } from '../../../components/desk/panel.js';
import { partnersHead } from '../../../components/desk/partners/head.js';
import { PartnerLink, type PartnerName } from '../../../components/desk/partners/stock-tables.js';
import { Table } from '../../../components/desk/table.js';
import { Checkbox } from '../../../components/forms/checkbox.js';
import { Form, Submit } from '../../../components/forms/form.js';
import { useForm } from '../../../components/forms/use-form.js';

const statuses = {
  new: 'New',
  twice: 'Earlier in this list',
  'in-stock': 'Added before',
  sent: 'Sent to a member',
  withdrawn: 'Withdrawn before',
  'other-partner': 'Another partner has it',
};

/** `id` is the line's number. */
export interface PreviewRow {
  id: string;
  hint: string;
  valueCents: number;
  extras: string;
  expiresOn: string;
  status: keyof typeof statuses;
}

/** How many there are, and the first few. */
interface Excerpt<Row> {
  count: number;
  rows: Row[];
}

export interface CodePreview {
  fresh: Excerpt<PreviewRow>;
  freshCents: number;
  repeats: Excerpt<PreviewRow>;
  withdrawn: number;
  damaged: Excerpt<{ id: string; reason: string }>;
  reading: string;
  warning?: string;
}

type Props = CodePreview & { partner: PartnerName; sealed: string };

export const head = partnersHead('Check the codes');

export default function PreviewPage(props: Props): ReactElement {
  const { partner, fresh, repeats, damaged, withdrawn } = props;
  const path = `/admin/partners/${partner.id}/cards`;
  const form = useForm(`${path}/confirmation`);
  return (
    <DeskPage title="Check the codes" lead={<PartnerLink {...partner} />}>
      <Panel
        title={
          fresh.count > 0
            ? `${counted(fresh.count, 'new code')}, worth ${money(props.freshCents)}`
            : 'No new codes'
        }
      >
        <p>{`${figure(repeats.count)} repeated and ${figure(damaged.count)} damaged. ${props.reading} Nothing is saved yet.`}</p>
        {props.warning && <p className="form__problem">{props.warning}</p>}
        <Form form={form}>
          <input type="hidden" name="sealed" value={props.sealed} />
          {withdrawn > 0 && (
            <Checkbox name="restore" label={`Also add the ${counted(withdrawn, 'withdrawn code')} again`} />
          )}
          <div className="desk__actions">
            {fresh.count + withdrawn > 0 && <Submit pendingLabel="Adding...">Add to stock</Submit>}
            <a href={path}>Start again</a>
          </div>
        </Form>
      </Panel>
      <Lines title="Damaged, and left out" lines={damaged}>
        <Table
          label="Damaged lines"
          rows={damaged.rows}
          columns={{ Line: ({ id }) => `Line ${id}`, Why: ({ reason }) => reason }}
        />
      </Lines>
      <Lines title="New" lines={fresh}>
        <Table
          label="New codes"
          rows={fresh.rows}
          columns={{
            Line: ({ id }) => `Line ${id}`,
            Code: ({ hint }) => <samp>{hint}</samp>,
            Value: ({ valueCents }) => money(valueCents),
            With: ({ extras }) => extras,
            'Last day': ({ expiresOn }) => expiresOn || 'None',
          }}
        />
      </Lines>
      <Lines title="Repeated, and skipped" lines={repeats}>
        <Table
          label="Repeated codes"
          rows={repeats.rows}
          columns={{
            Line: ({ id }) => `Line ${id}`,
            Code: ({ hint }) => <samp>{hint}</samp>,
            Why: ({ status }) => statuses[status],
          }}
        />
      </Lines>
    </DeskPage>
  );
}

function Lines({
  title,
  lines,
  children,
}: {
  title: string;
  lines: Excerpt<unknown>;
  children: ReactElement;
}): ReactElement {
  const more = lines.count - lines.rows.length;
  return (
    <section className="stack code-lines" hidden={lines.count === 0}>
      <h2>{title}</h2>
      {children}
      {more > 0 && <small>{`And ${figure(more)} more.`}</small>}
    </section>
  );
}

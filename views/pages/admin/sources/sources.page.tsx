import type { ReactElement } from 'react';
import { SOURCE_LIMIT } from '../../../../src/club/arrival.js';
import { figure } from '../../../../src/club/counted.js';
import { Action } from '../../../components/desk/action.js';
import { Badge, type State } from '../../../components/desk/badge.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { Panel } from '../../../components/desk/panel.js';
import { PersonCell } from '../../../components/desk/person-link.js';
import { SourceTable, type SourceCounts } from '../../../components/desk/sources/source-table.js';
import { Table } from '../../../components/desk/table.js';

interface Props {
  sources: SourceCounts;
  referrers: {
    personId: string;
    name: string;
    email: string;
    place: number;
    status: State;
    friends: number;
  }[];
}

export const head = deskHead('Sources');

export default function SourcesPage({ sources, referrers }: Props): ReactElement {
  return (
    <DeskPage title="Sources" lead="Where the people on the waitlist came from.">
      <div className="desk__columns">
        <Panel title="People by source">
          <SourceTable {...sources} />
          {sources.total > sources.rows.length && (
            <p>{`These are the top ${sources.rows.length} of ${figure(sources.total)}. The waitlist’s export has them all.`}</p>
          )}
        </Panel>
        <Panel title="Make a link and a flyer">
          <p>
            Give each flyer or post a name of its own. Whoever joins through it is counted under that name.
          </p>
          <form className="form" action="/admin/sources/flyer">
            <div className="field">
              <label htmlFor="source">Name</label>
              <input
                id="source"
                name="source"
                required
                pattern={`.{1,${SOURCE_LIMIT}}`}
                title={`Up to ${SOURCE_LIMIT} characters`}
                placeholder="june-market"
              />
            </div>
            <button className="button">Make it</button>
          </form>
        </Panel>
      </div>
      <h2 className="desk__subtitle">Who brings the most friends</h2>
      <Table
        label="Who brings the most friends"
        rows={referrers.map((referrer) => ({ ...referrer, id: referrer.personId }))}
        empty="Each confirmed person has a link to share, on their own page. No friend has confirmed through one yet."
        columns={{
          Person: ({ id, name, email }) => <PersonCell name={name} personId={id} email={email} />,
          Friends: ({ friends }) => figure(friends),
          Ticket: ({ place }) => figure(place),
          Status: ({ status }) => <Badge state={status} />,
          Actions: ({ id, status }) =>
            status === 'confirmed' && <Action path={`/admin/people/${id}/invitation`}>Invite now</Action>,
        }}
      />
    </DeskPage>
  );
}

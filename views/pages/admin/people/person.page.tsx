import type { ReactElement } from 'react';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { DoNotMailPanel, type ListingView } from '../../../components/desk/mail/do-not-mail.js';
import { mailLogOf } from '../../../components/desk/filters.js';
import { NotesForm, type Notes } from '../../../components/desk/notes-form.js';
import { Panel } from '../../../components/desk/panel.js';
import { AddressForm } from '../../../components/desk/people/address-form.js';
import { Erasure, type ErasureView } from '../../../components/desk/people/erasure.js';
import {
  MembershipPanel,
  MonthsPanel,
  type MembershipView,
} from '../../../components/desk/people/membership.js';
import { PackagesPanel, type PackageView } from '../../../components/desk/people/packages.js';
import {
  AccountPanel,
  ApplicationPanel,
  EntryPanel,
  type EntryView,
} from '../../../components/desk/people/records.js';
import { Timeline, type TimelineEvent } from '../../../components/desk/people/timeline.js';
import type { Head } from '../../../head.js';
import type { AccountRow } from '../accounts/accounts.page.js';
import type { ApplicationRow } from '../applications/applications.page.js';
import type { PersonRow } from './people.page.js';

interface Props {
  person: PersonRow & Notes;
  membership: MembershipView;
  packages: PackageView[];
  entry: EntryView | null;
  applications: ApplicationRow[];
  account: AccountRow | null;
  listings: ListingView[];
  timeline: TimelineEvent[];
  erasure: ErasureView;
}

export const head = ({ person }: Props): Head => deskHead(person.name || person.email);

export default function PersonPage(props: Props): ReactElement {
  const { id, name, email, notes, seen } = props.person;
  return (
    <DeskPage
      title={name || email}
      lead={name && email}
      actions={
        <a className="button button--quiet" href={mailLogOf(email)}>
          See their mail
        </a>
      }
    >
      <div className="desk__columns desk__columns--tall-side">
        <div className="desk__column">
          {props.listings.length > 0 && (
            <DoNotMailPanel path={`/admin/people/${id}`} listings={props.listings} />
          )}
          <MembershipPanel id={id} {...props.membership} />
          <MonthsPanel id={id} {...props.membership} />
          {props.packages.length > 0 && <PackagesPanel packages={props.packages} />}
        </div>
        <div className="desk__column">
          {props.entry && <EntryPanel {...props.entry} />}
          {props.applications.map((application) => (
            <ApplicationPanel key={application.id} {...application} />
          ))}
          {props.account && <AccountPanel {...props.account} />}
          <Panel title="Private notes">
            <NotesForm action={`/admin/people/${id}/notes`} notes={notes} seen={seen} />
          </Panel>
          <Panel title="Correct or erase">
            <AddressForm id={id} email={email} />
            <Erasure id={id} email={email} {...props.erasure} />
          </Panel>
        </div>
        <Panel title="Timeline">
          <Timeline events={props.timeline} />
        </Panel>
      </div>
    </DeskPage>
  );
}

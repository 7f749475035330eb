import type { ReactElement } from 'react';
import { Action, ConfirmAction } from '../../../components/desk/action.js';
import { Badge } from '../../../components/desk/badge.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { NotesForm, type Notes } from '../../../components/desk/notes-form.js';
import { Panel } from '../../../components/desk/panel.js';
import { TwoLines } from '../../../components/desk/table.js';
import { FactList } from '../../../components/fact-list.js';
import type { Head } from '../../../head.js';
import type { ApplicationRow } from './applications.page.js';

export interface ApplicationView extends ApplicationRow, Notes {
  phone: string;
  website: string;
  about: string;
  /** The partner that was made of it. */
  partnerId?: string;
  decidedAt: string | null;
  consent: { given: boolean; wording: string; at: string }[];
}

export const head = ({ restaurantName }: ApplicationView): Head => deskHead(restaurantName);

export default function ApplicationPage(application: ApplicationView): ReactElement {
  const { id, status, email, website, consent } = application;
  const path = `/admin/applications/${id}`;
  return (
    <DeskPage
      title={application.restaurantName}
      lead={
        status === 'held' &&
        'A hidden field was filled in, which bots do and autofill sometimes does. No mail has gone out.'
      }
      actions={
        status === 'held' ? (
          <Action path={`${path}/release`} main>
            Release
          </Action>
        ) : (
          <Decisions path={path} status={status} partnerId={application.partnerId} />
        )
      }
    >
      <div className="desk__columns">
        <Panel title="Application">
          <FactList
            facts={{
              Status: (
                <TwoLines under={application.decidedAt}>
                  <Badge state={status} />
                </TwoLines>
              ),
              Contact: application.contactName,
              Email: <a href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`}>{email}</a>,
              Phone: application.phone,
              Website: website && (
                <a href={website} target="_blank" rel="noreferrer">
                  {website}
                </a>
              ),
              Address: application.address,
              About: application.about,
              Applied: application.appliedAt,
              'Partner updates':
                consent.length === 0
                  ? 'No consent given'
                  : consent.map(({ given, wording, at }, index) => (
                      <TwoLines
                        key={index}
                        under={`“${wording}”`}
                      >{`${given ? 'Consent given' : 'Consent withdrawn'} ${at}`}</TwoLines>
                    )),
            }}
          />
          <a href={`/admin/people/${application.personId}`}>All about this person</a>
        </Panel>
        <div className="desk__column">
          <Panel title="Private notes">
            <NotesForm action={`${path}/notes`} notes={application.notes} seen={application.seen} />
          </Panel>
          <Panel title="If they ask">
            {consent.at(-1)?.given && (
              <Action path={`${path}/consent-withdrawal`}>Withdraw their consent</Action>
            )}
            <ConfirmAction
              path={`${path}/erasure`}
              label="Erase this application"
              question="The application, its notes and its rows in the mail log are erased for good."
            >
              Yes, erase it
            </ConfirmAction>
          </Panel>
        </div>
      </div>
    </DeskPage>
  );
}

function Decisions({
  path,
  status,
  partnerId,
}: {
  path: string;
  status: string;
  partnerId?: string;
}): ReactElement {
  return (
    <>
      {status !== 'declined' && (
        <a className="button button--quiet" href={`${path}/decline`}>
          Decline…
        </a>
      )}
      {status !== 'approved' && (
        <a className="button" href={`${path}/approval`}>
          Approve…
        </a>
      )}
      {partnerId ? (
        <a className="button" href={`/admin/partners/${partnerId}`}>
          Open the partner
        </a>
      ) : (
        status === 'approved' && (
          <Action path={`${path}/partner`} main>
            Make a partner
          </Action>
        )
      )}
    </>
  );
}

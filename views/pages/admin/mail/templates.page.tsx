import type { ReactElement } from 'react';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { Panel } from '../../../components/desk/panel.js';

interface Props {
  kinds: Record<string, string>;
  kind: string;
  subject: string;
  text: string;
}

export const head = deskHead('Mail templates');

export default function TemplatesPage({ kinds, kind, subject, text }: Props): ReactElement {
  return (
    <DeskPage title="Mail templates" lead="Each mail that the site sends, filled with sample data.">
      <form className="filters">
        <label className="field filters__search">
          Template
          <select name="kind" defaultValue={kind}>
            {Object.entries(kinds).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        </label>
        <button className="button button--quiet">Show</button>
      </form>
      <p>
        <strong>Subject:</strong> {subject}
      </p>
      <div className="desk__columns">
        <iframe
          className="mail-preview"
          title="Preview of the mail"
          src={`/admin/mail/templates/preview?kind=${kind}`}
        />
        <Panel title="As plain text">
          <samp>{text}</samp>
        </Panel>
      </div>
    </DeskPage>
  );
}

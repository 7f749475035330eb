import type { ReactElement } from 'react';
import { fieldLimits } from '../../../../src/club/text.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { NarrowPanel } from '../../../components/desk/panel.js';
import { Field } from '../../../components/forms/field.js';
import { Form, Submit } from '../../../components/forms/form.js';
import { useForm } from '../../../components/forms/use-form.js';
import type { Decision, DecisionMail } from '../../../emails/applications/decision.email.js';
import type { Head } from '../../../head.js';

interface Props {
  id: string;
  decision: Decision;
  /** Missing when the page comes back from a failed post, which brings its own text. */
  draft?: DecisionMail & {
    email: string;
    restaurantName: string;
    /** Who has decided otherwise already, if anyone. */
    earlier: string;
    seen: string;
  };
}

const words = {
  approved: { verb: 'Approve', resource: 'approval' },
  declined: { verb: 'Decline', resource: 'decline' },
};

export const head = ({ decision }: Props): Head => deskHead(`${words[decision].verb} an application`);

export default function DecisionPage({ id, decision, draft }: Props): ReactElement {
  const { verb, resource } = words[decision];
  const form = useForm(`/admin/applications/${id}/${resource}`);
  return (
    <DeskPage
      title={`${verb} ${draft?.restaurantName ?? 'the application'}`}
      lead={`This mail goes to ${draft?.email ?? 'the applicant'}, word for word. Change whatever you like.`}
    >
      <NarrowPanel>
        <Form form={form} seen={draft?.seen}>
          {draft?.earlier && <p className="form__problem">{`${draft.earlier} Sending this reverses it.`}</p>}
          <Field name="subject" label="Subject" limit={fieldLimits.subject} defaultValue={draft?.subject} />
          <Field
            name="message"
            label="Message"
            rows={12}
            limit={fieldLimits.longText}
            defaultValue={draft?.message}
          />
          <div className="desk__actions">
            <Submit>{`${verb} and send`}</Submit>
            <a href={`/admin/applications/${id}`}>Back to the application</a>
          </div>
        </Form>
      </NarrowPanel>
    </DeskPage>
  );
}

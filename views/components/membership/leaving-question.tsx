import type { ReactElement } from 'react';
import { leavingAnswers } from '../../../src/club/leaving.js';
import { fieldLimits } from '../../../src/club/text.js';
import { Field } from '../forms/field.js';
import { Form, Submit } from '../forms/form.js';
import { Select } from '../forms/select.js';
import { useForm } from '../forms/use-form.js';

export const LEAVING_QUESTION = 'Why did you cancel?';

export function LeavingQuestion({ token }: { token?: string }): ReactElement {
  return (
    <Form form={useForm('/membership/reason')} label={LEAVING_QUESTION} className="form leaving-question">
      <p>Your cancellation is complete, whether or not you answer.</p>
      {token && <input type="hidden" name="token" value={token} />}
      <Select name="reason" label="The main reason" options={{ '': 'Choose one', ...leavingAnswers }} />
      <Field name="comment" label="Anything to add?" rows={3} limit={fieldLimits.longText} optional />
      <Submit className="button button--quiet">Send my answer</Submit>
    </Form>
  );
}

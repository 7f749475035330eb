import type { ReactElement } from 'react';
import { fieldLimits } from '../../../../src/club/text.js';
import { Checkbox } from '../../forms/checkbox.js';
import { Field } from '../../forms/field.js';
import { Form, Submit } from '../../forms/form.js';
import { useForm } from '../../forms/use-form.js';
import { LostDayField } from '../lost-day-field.js';

const Quietly = (): ReactElement => <Checkbox name="quietly" label="Don’t email them about this change" />;

export function MonthsForm({ action, isOnHold }: { action: string; isOnHold?: boolean }): ReactElement {
  return (
    <Form form={useForm(action)}>
      <div className="form__row">
        <Field name="months" label="Months" autoComplete="off" hint="Such as 3, or -1 to take one back." />
        <Field
          name="amount"
          label="Amount in dollars"
          optional
          autoComplete="off"
          hint="Paid, or paid back, outside Stripe. Empty means no money."
        />
      </div>
      <Field
        name="reason"
        label="Reason"
        autoComplete="off"
        limit={fieldLimits.subject}
        hint="Such as “Paid in cash”. Only operators see it."
      />
      <LostDayField isOnHold={isOnHold} />
      <Quietly />
      <Submit className="button button--quiet">Record months</Submit>
    </Form>
  );
}

export function InvitationForm({ action }: { action: string }): ReactElement {
  return (
    <Form form={useForm(action)}>
      <Field name="message" label="Your message" rows={3} optional limit={fieldLimits.about} />
      <Submit>Send the invitation</Submit>
    </Form>
  );
}

export function SettlementForm({ action, hasNobody }: { action: string; hasNobody?: boolean }): ReactElement {
  return (
    <Form form={useForm(action)}>
      {hasNobody ? (
        <input type="hidden" name="months" value="0" />
      ) : (
        <Field
          name="months"
          label="Months to add"
          autoComplete="off"
          hint="0 changes nothing, and -1 takes one back."
        />
      )}
      {!hasNobody && <Quietly />}
      <Submit className="button button--quiet">Mark as settled</Submit>
    </Form>
  );
}

import type { ReactElement } from 'react';
import { GIFT_MESSAGE_LIMIT } from '../../../../src/club/gifts.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { LostDayField } from '../../../components/desk/lost-day-field.js';
import { NarrowPanel } from '../../../components/desk/panel.js';
import { Checkbox } from '../../../components/forms/checkbox.js';
import { Field } from '../../../components/forms/field.js';
import { Form, Submit } from '../../../components/forms/form.js';
import { useForm } from '../../../components/forms/use-form.js';

export const head = deskHead('Record a cash gift');

export default function NewGiftPage({ isOnHold }: { isOnHold?: boolean }): ReactElement {
  const form = useForm('/admin/gifts');
  const repeat = form.failed?.errors.another;
  return (
    <DeskPage
      title="Record a cash gift"
      lead="The recipient is emailed on its day, and you get a certificate to print."
    >
      <NarrowPanel>
        <Form form={form}>
          <div className="form__row">
            <Field name="name" label="Recipient’s name" autoComplete="off" optional />
            <Field name="email" label="Recipient’s email" type="email" autoComplete="off" />
          </div>
          <div className="form__row">
            <Field name="months" label="Months" inputMode="numeric" autoComplete="off" />
            <Field name="amount" label="Paid, in dollars" inputMode="decimal" autoComplete="off" optional />
          </div>
          <div className="form__row">
            <Field name="from" label="Giver’s name" autoComplete="off" />
            <Field name="buyerEmail" label="Giver’s email" type="email" autoComplete="off" optional />
          </div>
          <Field name="message" label="Message" rows={3} limit={GIFT_MESSAGE_LIMIT} optional />
          <Field
            name="sendOn"
            label="Day of delivery"
            type="date"
            hint="Leave it empty to send it now."
            optional
          />
          <LostDayField isOnHold={isOnHold} />
          {(repeat ?? form.failed?.values.another) && (
            <Checkbox name="another" label="This is another gift, just like the earlier one" />
          )}
          <Submit>Record the gift</Submit>
        </Form>
      </NarrowPanel>
    </DeskPage>
  );
}

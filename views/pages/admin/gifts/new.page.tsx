import type { ReactElement } from 'react';
import { GIFT_MESSAGE_LIMIT } from '../../../../src/club/gifts.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { NarrowPanel } from '../../../components/desk/panel.js';
import { Field } from '../../../components/forms/field.js';
import { Form, Submit } from '../../../components/forms/form.js';
import { useForm } from '../../../components/forms/use-form.js';

export const head = deskHead('Record a cash gift');

export default function NewGiftPage(): ReactElement {
  return (
    <DeskPage
      title="Record a cash gift"
      lead="The recipient is emailed on its day, and you get a certificate to print."
    >
      <NarrowPanel>
        <Form form={useForm('/admin/gifts')}>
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
          <Submit>Record the gift</Submit>
        </Form>
      </NarrowPanel>
    </DeskPage>
  );
}

import type { ReactElement } from 'react';
import { fieldLimits } from '../../../../src/club/text.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { ConsentField } from '../../../components/desk/imports/forms.js';
import { NarrowPanel } from '../../../components/desk/panel.js';
import { Field } from '../../../components/forms/field.js';
import { Form, Submit } from '../../../components/forms/form.js';
import { useForm } from '../../../components/forms/use-form.js';
import { PlanSelect } from '../../../components/waitlist/plan-select.js';

export const head = deskHead('Add a person');

export default function AddPersonPage(): ReactElement {
  const form = useForm('/admin/waitlist');
  return (
    <DeskPage title="Add a person" lead="They take the next place in line. No mail is sent.">
      <NarrowPanel>
        <Form form={form}>
          <div className="form__row">
            <Field name="name" label="Name" autoComplete="off" limit={fieldLimits.name} optional />
            <Field name="email" label="Email" type="email" autoComplete="off" limit={fieldLimits.email} />
          </div>
          <div className="form__row">
            <Field name="zip" label="ZIP code" autoComplete="off" inputMode="numeric" optional />
            <PlanSelect label="Plan" />
          </div>
          <ConsentField hint="Such as “In person, at the June market”. Left empty, they get no news." />
          <Submit pendingLabel="Adding...">Add to the waitlist</Submit>
        </Form>
      </NarrowPanel>
    </DeskPage>
  );
}

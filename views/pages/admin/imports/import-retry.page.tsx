import type { ReactElement } from 'react';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { ConsentField } from '../../../components/desk/imports/forms.js';
import { NarrowPanel } from '../../../components/desk/panel.js';
import { Form, Submit } from '../../../components/forms/form.js';
import { useForm } from '../../../components/forms/use-form.js';
import type { FormValues } from '../../../shell.js';

export const head = deskHead('Import');

/** Where a preview's form that was refused comes back when scripts are off. */
export default function ImportRetryPage({ id, typed }: { id: string; typed: FormValues }): ReactElement {
  const form = useForm(`/admin/imports/${id}`);
  const errors = form.failed?.errors ?? {};
  const refusedChoice = Object.entries(errors).find(([name]) => name !== 'consent')?.[1];
  const choices = Object.entries(typed).filter(([name]) => name !== 'consent' && name !== 'start');
  return (
    <DeskPage title="Nothing was imported">
      <NarrowPanel>
        <Form form={form}>
          {refusedChoice ? (
            <p className="form__problem">{refusedChoice}</p>
          ) : (
            choices.map(([name, value]) => <input key={name} type="hidden" name={name} value={value} />)
          )}
          <ConsentField hint="Left empty, they get no news." />
          <Submit>Back to the preview</Submit>
        </Form>
      </NarrowPanel>
    </DeskPage>
  );
}

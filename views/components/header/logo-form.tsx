import type { ReactElement } from 'react';
import { mailAllowance } from '../../../src/club/mail-allowance.js';
import { toasts } from '../../../src/club/toasts.js';
import { Field } from '../forms/field.js';
import { Form, Submit } from '../forms/form.js';
import { useForm } from '../forms/use-form.js';
import { closePopover } from './popover.js';

export function LogoForm(): ReactElement {
  const form = useForm('/logo-email', {
    noAnswer: toasts.logoFailed,
    onDone: (element) => {
      element.reset();
      closePopover(element);
    },
  });
  return (
    <Form form={form} browserChecks>
      <Field
        name="email"
        label="Send the logo to"
        type="email"
        autoComplete="email"
        hint={`One message, with the logo as a PNG file. The limit for an address is ${mailAllowance.hour} an hour and ${mailAllowance.day} a day, and at busy times it may wait.`}
      />
      <Submit pendingLabel="Sending...">Send Logo</Submit>
    </Form>
  );
}

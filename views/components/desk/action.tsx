import type { ReactElement } from 'react';
import { Confirmation } from '../confirmation.js';
import { FormError } from '../forms/form-error.js';
import { Stamp } from '../forms/stamp.js';
import { useForm } from '../forms/use-form.js';

interface Props {
  path: string;
  children: string;
  /** The one main action in view. */
  main?: boolean;
  /** The fingerprint of what the button confirms, for `refuseIfChanged`. */
  seen?: string;
}

/** A button that posts to `path`. */
export function Action({ path, children, main, seen }: Props): ReactElement {
  const { submit, pending, failed } = useForm(path);
  return (
    <form method="post" action={path} onSubmit={submit}>
      <button className={main ? 'button' : 'button button--quiet'} disabled={pending}>
        {children}
      </button>
      {failed?.offer && <FormError {...failed} />}
      <Stamp seen={failed?.seen ?? seen} />
    </form>
  );
}

/** An `Action` that asks first: for whatever erases, or writes to many people. */
export function ConfirmAction({
  label,
  question,
  ...action
}: Omit<Props, 'main'> & { label: string; question: string }): ReactElement {
  return (
    <Confirmation label={label} question={question}>
      <Action {...action} main />
    </Confirmation>
  );
}

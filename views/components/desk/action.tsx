import type { ReactElement } from 'react';
import { AskFirst } from '../ask-first.js';
import { useForm } from '../forms/use-form.js';

interface Props {
  path: string;
  children: string;
  /** The one main action in view. */
  main?: boolean;
}

/** A button that posts to `path`. */
export function Action({ path, children, main }: Props): ReactElement {
  const { submit, pending } = useForm(path);
  return (
    <form method="post" action={path} onSubmit={submit}>
      <button className={main ? 'button' : 'button button--quiet'} disabled={pending}>
        {children}
      </button>
    </form>
  );
}

/** The same, for whatever erases or writes to many people. */
export function AskedAction({
  label,
  question,
  ...action
}: Omit<Props, 'main'> & { label: string; question: string }): ReactElement {
  return (
    <AskFirst label={label} question={question}>
      <Action {...action} main />
    </AskFirst>
  );
}

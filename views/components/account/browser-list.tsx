import type { ReactElement } from 'react';
import { Form } from '../forms/form.js';
import { useForm } from '../forms/use-form.js';
import { ROW_BUTTON, Row } from './row.js';

export interface ListedBrowser {
  id: string;
  name: string;
  isThisOne: boolean;
  lastActive: string;
}

export function BrowserList({ browsers }: { browsers: ListedBrowser[] }): ReactElement {
  const form = useForm('/account/browsers/sign-out');
  const button = { name: 'which', className: ROW_BUTTON, disabled: form.pending };
  return (
    <Form form={form}>
      <ul className="plain-list">
        {browsers.map(({ id, name, isThisOne, lastActive }) => (
          <Row
            key={id}
            title={name}
            detail={isThisOne ? 'This browser' : `Last active ${lastActive}, Portland time`}
          >
            {!isThisOne && (
              <button {...button} value={id} aria-label={`Sign out ${name}`}>
                Sign out
              </button>
            )}
          </Row>
        ))}
      </ul>
      <div className="account__actions">
        {browsers.length > 1 && (
          <button {...button} value="others">
            Sign out the others
          </button>
        )}
        <button {...button} value="all">
          Sign out everywhere
        </button>
      </div>
    </Form>
  );
}

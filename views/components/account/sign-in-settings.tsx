import type { ReactElement } from 'react';
import { Form } from '../forms/form.js';
import { useForm } from '../forms/use-form.js';
import { Row, ROW_BUTTON, RowLink } from './row.js';

export interface SignInSettingsView {
  email: string;
  pendingEmail: string | null;
  hasSecondFactor: boolean;
  recoveryCodesLeft: number;
}

export function SignInSettings({
  email,
  pendingEmail,
  hasSecondFactor,
  recoveryCodesLeft,
}: SignInSettingsView): ReactElement {
  return (
    <ul className="plain-list">
      <Row title="Email" detail={pendingEmail ? `${email}, until ${pendingEmail} is confirmed` : email}>
        <RowLink href="/account/email">Change email</RowLink>
        {pendingEmail && <CancelChange />}
      </Row>
      <Row title="Password" detail="Changing it signs out your other browsers.">
        <RowLink href="/account/password">Change password</RowLink>
      </Row>
      {hasSecondFactor ? (
        <>
          <Row title="Authenticator app" detail="On. Signing in takes your password and a code.">
            <RowLink href="/account/authenticator/removal">Turn off</RowLink>
          </Row>
          <Row
            title="Recovery codes"
            detail={`${recoveryCodesLeft} left, for when you don’t have your phone.`}
          >
            <RowLink href="/account/recovery-codes">Make new codes</RowLink>
          </Row>
        </>
      ) : (
        <Row title="Authenticator app" detail="Off. With one, your password alone can’t open your account.">
          <RowLink href="/account/authenticator">Set up an app</RowLink>
        </Row>
      )}
    </ul>
  );
}

function CancelChange(): ReactElement {
  return (
    <Form form={useForm('/account/email/cancellation')} plain>
      <button className={ROW_BUTTON}>Cancel the change</button>
    </Form>
  );
}

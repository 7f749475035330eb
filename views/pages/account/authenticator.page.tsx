import type { ReactElement } from 'react';
import { SettingPage, type AccountProps } from '../../components/account/setting-page.js';
import { CurrentPassword, Username } from '../../components/auth/password-fields.js';
import { Field } from '../../components/forms/field.js';
import { Form, Submit } from '../../components/forms/form.js';
import { useForm } from '../../components/forms/use-form.js';
import { QrCode, type QrShape } from '../../components/qr-code.js';
import type { Head } from '../../head.js';

interface Props extends AccountProps {
  /** The desk sent this operator here. */
  forDesk: boolean;
  secret: string;
  keyInGroups: string;
  /** Opens an authenticator app on the same device. */
  url: string;
  qr: QrShape;
}

export const head: Head = { title: 'Set up an authenticator app', sheets: ['account'] };

const WHY = 'The desk opens only to operators who have one.';
const WHICH = 'Any app that makes six-digit codes will do, and so will most password managers.';

export default function AuthenticatorPage({
  email,
  forDesk,
  secret,
  keyInGroups,
  url,
  qr,
}: Props): ReactElement {
  return (
    <SettingPage title={head.title} lead={forDesk ? `${WHY} ${WHICH}` : WHICH}>
      <div className="authenticator">
        <QrCode qr={qr} label="QR code for your authenticator app" />
        <div className="stack">
          <p>
            Scan the QR code with your app. If the app is on this device, <a href={url}>open it</a>, or type
            in this key:
          </p>
          <code translate="no">{keyInGroups}</code>
        </div>
      </div>
      <Form form={useForm('/account/authenticator')} plain>
        <input type="hidden" name="secret" value={secret} />
        <Field name="code" label="Code from the app" autoComplete="one-time-code" inputMode="numeric" />
        <Username email={email} />
        <CurrentPassword />
        <Submit>Turn on</Submit>
      </Form>
    </SettingPage>
  );
}

import type { ReactElement } from 'react';
import { SmallPage } from '../../components/small-page.js';
import { PreferencesForm, type PreferencesProps } from '../../components/waitlist/preferences-form.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'Confirm your place' };

export default function ConfirmationPage({
  email,
  ...preferences
}: PreferencesProps & { email?: string }): ReactElement {
  return (
    <SmallPage title="Confirm your place" lead={`This is what we will save for ${email ?? 'you'}.`}>
      <PreferencesForm {...preferences} action="/waitlist/confirmation" button="Confirm my place" />
      <p className="field__hint">Nothing is charged. We will write when a place opens.</p>
    </SmallPage>
  );
}

import type { ReactElement } from 'react';
import { SmallPage } from '../../components/small-page.js';
import { PreferencesForm, type PreferencesProps } from '../../components/waitlist/preferences-form.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'Your choices' };

export default function PreferencesPage(props: PreferencesProps): ReactElement {
  return (
    <SmallPage title="Your choices" lead="These are not saved yet.">
      <PreferencesForm
        {...props}
        action={props.token ? '/waitlist/entry' : '/account/waitlist/choices'}
        button="Save changes"
      />
    </SmallPage>
  );
}

import { useEffect, useState, type ReactElement } from 'react';
import { consentWording } from '../../src/club/consent.js';
import { fieldLimits } from '../../src/club/text.js';
import { Checkbox } from './forms/checkbox.js';
import { Done } from './forms/done.js';
import { Field } from './forms/field.js';
import { Form, Submit } from './forms/form.js';
import { Honeypot } from './forms/honeypot.js';
import { useForm, type FormHandle } from './forms/use-form.js';

const OFFER_ANOTHER_AFTER_MS = 3000;

export function ApplicationCard(): ReactElement {
  const form = useForm('/applications');
  if (form.done) return <Received email={form.done.detail} onAnother={form.reset} />;
  return (
    <Form form={form} label="Partner application">
      <div className="form__row">
        <Field
          name="restaurantName"
          label="Restaurant name"
          autoComplete="organization"
          limit={fieldLimits.name}
        />
        <Field name="contactName" label="Contact name" autoComplete="name" limit={fieldLimits.name} />
      </div>
      <div className="form__row">
        <Field name="email" label="Email" type="email" autoComplete="email" limit={fieldLimits.email} />
        <Field
          name="phone"
          label="Phone"
          type="tel"
          autoComplete="tel"
          optional
          limit={fieldLimits.phone}
          hint="Without an extension"
        />
      </div>
      <Field
        name="website"
        label="Website"
        type="url"
        autoComplete="url"
        optional
        limit={fieldLimits.website}
        hint="Like https://example.com. A social page will do."
      />
      <Field
        name="address"
        label="Address"
        autoComplete="street-address"
        limit={fieldLimits.address}
        hint="Your full Portland address"
      />
      <Field name="about" label="About your restaurant" rows={3} limit={fieldLimits.about} />
      <Checkbox name="marketingConsent" label={consentWording.application} />
      <Honeypot name="fax" />
      <Submit pendingLabel="Processing...">Submit Application</Submit>
    </Form>
  );
}

function Received({ email, onAnother }: { email?: string; onAnother: FormHandle['reset'] }): ReactElement {
  const [offerAnother, setOfferAnother] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOfferAnother(true), OFFER_ANOTHER_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);

  return (
    <Done title="Application Received!" mailed to={email}>
      <p>
        Our team will review your application and be in touch. Check your email at <strong>{email}</strong>{' '}
        for a confirmation.
      </p>
      {offerAnother && (
        <button type="button" className="button button--quiet" onClick={onAnother}>
          Submit another application
        </button>
      )}
      <noscript>
        <a href="/applications">Submit another application</a>
      </noscript>
    </Done>
  );
}

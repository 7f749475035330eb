import Lock from 'lucide-react/icons/lock';
import { useState, type InputEvent, type ReactElement } from 'react';
import { counted } from '../../../src/club/counted.js';
import { GIFT_MESSAGE_LIMIT } from '../../../src/club/gifts.js';
import { PACKAGE_CENTS } from '../../../src/club/offer.js';
import type { Picture } from '../../../src/club/picture.js';
import { dollars, planFrom, type Plan } from '../../../src/club/plans.js';
import { fieldLimits } from '../../../src/club/text.js';
import { Field } from '../../components/forms/field.js';
import { Form, Submit } from '../../components/forms/form.js';
import { useForm } from '../../components/forms/use-form.js';
import { GiftLayout } from '../../components/gifts/gift-layout.js';
import { SupportLink } from '../../components/support-link.js';
import type { Head } from '../../head.js';
import { useOffer, type FormValues } from '../../shell.js';

interface Props {
  picture: Picture;
  takesCards: boolean;
  /** For a form that was refused, or that they came back to from Stripe. */
  typed?: FormValues;
}

export const head = ({ typed }: Props): Head => ({
  title: 'Give a gift',
  description:
    'Give someone months of gift cards to Portland’s independent restaurants and food carts. Pay once: it never renews.',
  canonical: typed ? undefined : '/gift',
  sheets: ['gifts'],
});

export default function OrderPage({ picture, takesCards, typed = {} }: Props): ReactElement {
  const { plans } = useOffer();
  const [shown, setShown] = useState(typed);
  const plan = planFrom(plans, shown.plan);
  const show = ({ target }: InputEvent): void => {
    const { name, value } = target as HTMLInputElement;
    setShown((before) => ({ ...before, [name]: value }));
  };
  const certificate = {
    picture,
    months: plan.months,
    to: shown.name?.slice(0, fieldLimits.name) ?? '',
    from: shown.from?.slice(0, fieldLimits.name) ?? '',
    message: shown.message?.slice(0, GIFT_MESSAGE_LIMIT) ?? '',
  };
  return (
    <GiftLayout
      title="Give someone a taste of Portland"
      lead="New places to eat, in their inbox every month. You pay once, it never renews, and they skip the waitlist."
      certificate={certificate}
    >
      <div className="card stack" onInput={show}>
        {takesCards ? (
          <OrderForm typed={typed} />
        ) : (
          <>
            <h2>Write to us</h2>
            <ul>
              {plans.map(({ id, months, cents }) => (
                <li key={id}>{`${counted(months, 'month')} for ${dollars(cents)}`}</li>
              ))}
            </ul>
            <p>
              We don’t take cards on this site yet. Tell <SupportLink /> whom it is for and when it should
              arrive, and we will say how to pay.
            </p>
          </>
        )}
      </div>
    </GiftLayout>
  );
}

function OrderForm({ typed }: { typed: FormValues }): ReactElement {
  const { plans } = useOffer();
  const form = useForm('/gift');
  const planError = form.failed?.errors.plan;
  return (
    <Form form={form} className="form gift-form">
      <fieldset>
        <legend>How many months?</legend>
        <div className="gift-form__plans">
          {plans.map((plan) => (
            <Months key={plan.id} plan={plan} isChosen={plan === planFrom(plans, typed.plan)} />
          ))}
        </div>
        {planError && <p className="field__error">{planError}</p>}
      </fieldset>
      <fieldset className="form">
        <legend>Who is it for?</legend>
        <div className="form__row">
          <Field name="name" label="Their name" autoComplete="off" defaultValue={typed.name} optional />
          <Field
            name="email"
            label="Their email"
            type="email"
            autoComplete="off"
            defaultValue={typed.email}
          />
        </div>
        <Field
          name="message"
          label="Your message"
          rows={3}
          limit={GIFT_MESSAGE_LIMIT}
          defaultValue={typed.message}
          optional
        />
        <Field
          name="sendOn"
          label="Day of delivery"
          type="date"
          hint="We email them that morning. Leave it empty to send it now."
          defaultValue={typed.sendOn}
          optional
        />
      </fieldset>
      <fieldset className="form">
        <legend>And you are?</legend>
        <div className="form__row">
          <Field name="from" label="Your name" autoComplete="name" defaultValue={typed.from} />
          <Field
            name="buyerEmail"
            label="Your email"
            type="email"
            autoComplete="email"
            defaultValue={typed.buyerEmail}
          />
        </div>
      </fieldset>
      <p>
        You get a confirmation, and this certificate to print. By paying, you agree to our{' '}
        <a href="/terms-of-service">terms</a>.
      </p>
      <Submit pendingLabel="Opening Stripe...">Continue to payment</Submit>
      <p className="gift-page__note">
        <Lock size={16} /> You pay on Stripe’s own page. We never see your card.
      </p>
    </Form>
  );
}

const Months = ({
  plan: { id, months, cents },
  isChosen,
}: {
  plan: Plan;
  isChosen: boolean;
}): ReactElement => (
  <label className="gift-months plan-radio">
    <input type="radio" name="plan" value={id} defaultChecked={isChosen} />
    <span>
      <b>{counted(months, 'month')}</b> {`${dollars(months * PACKAGE_CENTS)} in gift cards`}
    </span>{' '}
    <b>{dollars(cents)}</b>
  </label>
);

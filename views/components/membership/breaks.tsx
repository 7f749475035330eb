import type { ReactElement } from 'react';
import { monthAndYear } from '../../../src/club/shipment-dates.js';
import { Row } from '../account/row.js';
import { Field } from '../forms/field.js';
import { Select } from '../forms/select.js';
import { ChoiceForm } from './choice-form.js';
import { monthOptions, type SkipChoices } from './skip-choices.js';
import type { MembershipSummary } from './summary.js';

interface Props {
  token?: string;
  summary: MembershipSummary;
}

export function SkipRows({ token, summary, skips }: Props & { skips: SkipChoices }): ReactElement {
  const renews = summary.isSubscribed && !summary.isCanceled;
  return (
    <>
      {skips.skipped.map(({ month, renewsAtOnce }) => (
        <Row
          key={month}
          title={`Skipping ${monthAndYear(month)}`}
          detail={`You can change your mind until that month’s packages leave.${renewsAtOnce ? ' Your plan then renews at once, to pay for it.' : ''}`}
        >
          <ChoiceForm action="/membership/unskip" fields={{ token, month }} button="Take the skip back" />
        </Row>
      ))}
      {skips.open.length > 0 && (
        <Row
          title="Skip a month"
          detail={`No package comes that month, and you keep what you paid for.${renews ? ' Your plan renews only once that is used.' : ''}`}
        >
          <ChoiceForm action="/membership/skip" fields={{ token }} button="Skip">
            <Select name="month" label="Month" options={monthOptions(skips.open)} />
          </ChoiceForm>
        </Row>
      )}
    </>
  );
}

export const BackOn = ({ day }: { day?: string }): ReactElement => (
  <Field name="until" label="Back on" type="date" optional defaultValue={day} />
);

export function PauseRow({ token }: Pick<Props, 'token'>): ReactElement {
  return (
    <Row
      title="Take a break"
      detail="Nothing is charged, no package leaves, and your paid months wait. Pick a day, and it ends by itself."
    >
      <ChoiceForm action="/membership/pause" fields={{ token }} button="Pause">
        <BackOn />
      </ChoiceForm>
    </Row>
  );
}

export function ResumeRows({ token, summary }: Props): ReactElement {
  const { isSubscribed, isCanceled, monthsLeft, pausedUntil, backOn } = summary;
  const mayBeCharged = isSubscribed && !isCanceled && monthsLeft === 0;
  return (
    <>
      <Row
        title="Come back"
        detail={`Packages start again${mayBeCharged ? '. If a renewal fell due meanwhile, it is charged now.' : ', from your paid months.'}`}
      >
        <ChoiceForm action="/membership/resumption" fields={{ token }} button="Resume" />
      </Row>
      <Row
        title={pausedUntil ? 'Come back another day' : 'Come back later'}
        detail={`Your pause ends by itself on the day that you pick, and we write to you first.${pausedUntil ? ' With no day, it lasts until you resume.' : ''}`}
      >
        <ChoiceForm action="/membership/pause-end" fields={{ token }} button="Save">
          <BackOn day={backOn} />
        </ChoiceForm>
      </Row>
    </>
  );
}

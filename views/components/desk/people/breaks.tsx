import type { ReactElement } from 'react';
import { monthAndYear } from '../../../../src/club/shipment-dates.js';
import { Select } from '../../forms/select.js';
import { BackOn } from '../../membership/breaks.js';
import { ChoiceForm } from '../../membership/choice-form.js';
import { monthOptions, type SkipChoices } from '../../membership/skip-choices.js';
import { Action } from '../action.js';

const BUTTON = 'button button--quiet';

interface Props {
  /** The person's page. */
  path: string;
  isPaused: boolean;
  backOn?: string;
  skips: SkipChoices;
}

/** Skipping and pausing for a member, who is told of each by mail. */
export function Breaks({ path, isPaused, backOn, skips }: Props): ReactElement {
  return (
    <>
      {skips.skipped.map(({ month, renewsAtOnce }) => (
        <ChoiceForm
          key={month}
          action={`${path}/unskip`}
          fields={{ month }}
          button={`Unskip ${monthAndYear(month)}`}
          className={BUTTON}
        >
          {renewsAtOnce && <p>Unskipping charges their renewal at once.</p>}
        </ChoiceForm>
      ))}
      {skips.open.length > 0 && (
        <ChoiceForm action={`${path}/skip`} button="Skip it" className={BUTTON}>
          <Select name="month" label="Month to skip" options={monthOptions(skips.open)} />
        </ChoiceForm>
      )}
      <ChoiceForm
        key={String(isPaused)}
        action={`${path}/${isPaused ? 'pause-end' : 'pause'}`}
        button={isPaused ? 'Set the pause’s end' : 'Pause the membership'}
        className={BUTTON}
      >
        <BackOn day={backOn} />
      </ChoiceForm>
      {isPaused && <Action path={`${path}/resumption`}>Resume the membership</Action>}
    </>
  );
}

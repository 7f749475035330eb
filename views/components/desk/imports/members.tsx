import type { ReactElement, ReactNode } from 'react';
import { counted } from '../../../../src/club/counted.js';
import {
  countsInWords,
  memberCountLabels,
  type MemberCounts,
  type MemberDetails,
  type StagedMember,
} from '../../../../src/club/member-imports.js';
import { money } from '../../../../src/club/money.js';
import { planName, type AllPlans } from '../../../../src/club/plans.js';
import { longDate, monthAndYear, monthName } from '../../../../src/club/shipment-dates.js';
import { portlandDate } from '../../../../src/club/times.js';
import { useOffer } from '../../../shell.js';
import { Field } from '../../forms/field.js';
import { Form, Submit } from '../../forms/form.js';
import { useForm } from '../../forms/use-form.js';
import { Pill, type Tone } from '../badge.js';
import { withFilter } from '../filters.js';
import { Table, TwoLines } from '../table.js';
import { CountTiles } from './counts.js';

const meanings: Record<keyof MemberCounts, string> = {
  added: 'Members, with their months and dates',
  former: 'Members with no month left',
  changed: 'Moved in before, and now corrected',
  same: 'Moved in before, just so',
  kept: 'Joined here, or have since had a package or paid',
  repeated: 'The same row again',
  erased: 'Erased from the club, and kept out',
  faulty: 'Left out',
};

export const MemberCountTiles = ({ counts }: { counts: MemberCounts }): ReactElement => (
  <CountTiles counts={counts} labels={memberCountLabels} meanings={meanings} always={['added', 'faulty']} />
);

export const outcomes: Record<StagedMember['outcome'], [words: string, tone: Tone]> = {
  added: ['New', 'good'],
  former: ['Former member', 'plain'],
  changed: ['Changed', 'watch'],
  same: ['Unchanged', 'plain'],
  kept: ['Left alone', 'plain'],
  unlisted: ['Not in this list', 'plain'],
};

type Wording = {
  [Field in keyof MemberDetails]: [
    label: string,
    words: (value: NonNullable<MemberDetails[Field]>, plans: AllPlans) => string,
  ];
};

const wording: Wording = {
  name: ['Name', String],
  planId: ['Plan', (id, plans) => planName(plans, id)],
  monthsLeft: ['Months left', String],
  since: ['Since', (since) => portlandDate(new Date(since))],
  firstMonth: ['First month', monthAndYear],
  paidCents: ['Last paid', money],
  paidMonths: ['Months it paid for', String],
  paused: ['Paused', (paused) => (paused ? 'yes' : 'no')],
  resumesOn: ['Paused until', longDate],
  skips: ['Skips', (months) => months.map(monthAndYear).join(', ')],
  customerIds: ['Stripe', (ids) => ids.join(', ')],
  notes: ['Notes', (notes) => (notes.length > 60 ? `…${notes.slice(-60).toWellFormed()}` : notes)],
};

function changeInWords<Field extends keyof MemberDetails>(
  field: Field,
  values: MemberDetails[Field][],
  plans: AllPlans,
): string {
  const [label, words] = wording[field];
  return `${label}: ${values.map((value) => (value === null ? '' : words(value, plans)) || 'none').join(' → ')}`;
}

function remarksOn(
  { changes = {}, knownAs, saidMonths, counted: bySource, doubt, details }: StagedMember,
  plans: AllPlans,
): string[] {
  const isOther = saidMonths !== undefined && saidMonths !== details?.monthsLeft;
  return [
    ...(Object.keys(changes) as (keyof MemberDetails)[]).map((field) =>
      changeInWords(field, changes[field] ?? [], plans),
    ),
    ...(knownAs ? [`Known here as ${knownAs}`] : []),
    ...(isOther ? [`The list says ${counted(saidMonths, 'month')}`] : []),
    ...(bySource ? [countsInWords(bySource)] : []),
    ...(doubt === 'paused' ? ['The pause may have left months unused'] : []),
    ...(doubt === 'unbilled' ? ['A pause that has ended may have left months unused'] : []),
  ];
}

function Packages({ fates, details }: StagedMember): ReactElement {
  const monthsOf = (fate: string): string =>
    fates.flatMap((one) => (one.startsWith(fate) ? monthName(one.slice(-7)).slice(0, 3) : [])).join(', ');
  const under = [
    details?.paused && (details.resumesOn ? `Paused until ${longDate(details.resumesOn)}` : 'Paused'),
    monthsOf('renews') && `Renews in ${monthsOf('renews')}`,
    monthsOf('runs-out') && `Runs out in ${monthsOf('runs-out')}`,
  ];
  return <TwoLines under={under.filter(Boolean).join('. ')}>{monthsOf('package') || 'None'}</TwoLines>;
}

interface TableProps {
  /** The draft's. */
  id: string;
  members: StagedMember[];
  empty: ReactNode;
}

export function MemberTable({ id, members, empty }: TableProps): ReactElement {
  const offer = useOffer();
  return (
    <Table
      label="Members"
      rows={members.map((member) => ({ ...member, id: member.email }))}
      empty={empty}
      columns={{
        Member: ({ name, email }) => <TwoLines under={email}>{name}</TwoLines>,
        Plan: ({ details }) =>
          details && (
            <TwoLines under={`Since ${portlandDate(new Date(details.since))}`}>
              {details.planId ? planName(offer, details.planId) : 'No plan'}
            </TwoLines>
          ),
        'Months left': ({ email, details, isLeftAlone }) => {
          const href = `${withFilter(`/admin/imports/${id}/members`, { q: email })}#correct`;
          const link = (
            <a href={href} aria-label={`Change the months of ${email}`}>
              Change
            </a>
          );
          return details && <TwoLines under={!isLeftAlone && link}>{String(details.monthsLeft)}</TwoLines>;
        },
        Packages: (member) => <Packages {...member} />,
        Result: (member) => (
          <>
            <Pill tone={outcomes[member.outcome][1]}>{outcomes[member.outcome][0]}</Pill>
            {remarksOn(member, offer).map((remark) => (
              <small key={remark}>{remark}</small>
            ))}
          </>
        ),
      }}
    />
  );
}

export function CorrectionForm({ id, email }: { id: string; email?: string }): ReactElement {
  return (
    <Form form={useForm(`/admin/imports/${id}/months`)} label="Correct a member’s months">
      <Field name="email" label="Their email" defaultValue={email} autoComplete="off" spellCheck={false} />
      <Field
        name="months"
        label="Months left"
        inputMode="numeric"
        hint="Count from the first month that this club serves."
      />
      <Submit className="button button--quiet" pendingLabel="Rehearsing...">
        Correct it
      </Submit>
    </Form>
  );
}

import type { ReactElement } from 'react';
import { counted } from '../../../../src/club/counted.js';
import { giftLists } from '../../../../src/club/gifts.js';
import { money } from '../../../../src/club/money.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { Filters, isFiltered } from '../../../components/desk/filters.js';
import { Findings, type Finding } from '../../../components/desk/findings.js';
import { GiftBadge, paymentInWords, type GiftRow } from '../../../components/desk/gifts/gift-row.js';
import { stuckFinding } from '../../../components/desk/gifts/stuck-finding.js';
import { Pager, type ListProps } from '../../../components/desk/pager.js';
import { Panel } from '../../../components/desk/panel.js';
import { PersonCell } from '../../../components/desk/person-link.js';
import { Table, TwoLines } from '../../../components/desk/table.js';
import { useOffer } from '../../../shell.js';

interface Standing {
  /** Stripe's, or null without a key. */
  mode: 'live' | 'test' | null;
  waiting: { count: number; cents: number };
  stuck: number;
}

export const head = deskHead('Gifts');

export default function GiftsPage({
  filter,
  list,
  ...standing
}: ListProps<GiftRow> & Standing): ReactElement {
  const isOnSale = useOffer().switches.gifts;
  return (
    <DeskPage
      title="Gifts"
      lead="Months that one person buys for another."
      actions={
        <a className="button" href="/admin/gifts/new">
          Record a cash gift
        </a>
      }
    >
      <Panel title="How it stands">
        <Findings findings={findingsOf(isOnSale, standing)} />
      </Panel>
      <Filters
        filter={filter}
        searchLabel="Search by either name or address"
        menus={{ list: { label: 'State', options: giftLists } }}
      />
      <Table
        label="Gifts"
        rows={list.rows}
        empty={
          isFiltered(filter)
            ? 'No gift matches.'
            : 'No gifts yet. Put them on sale, or record one that was paid in cash.'
        }
        columns={{
          Gift: (gift) => (
            <TwoLines under={paymentInWords(gift)}>
              <a href={`/admin/gifts/${gift.id}`}>{counted(gift.months, 'month')}</a>
            </TwoLines>
          ),
          For: ({ to, recipient }) => <PersonCell name={to} {...recipient} />,
          From: ({ from, buyer }) => <PersonCell name={from} {...buyer} />,
          Delivery: ({ sendOn, paidOn }) => <TwoLines under={`Paid ${paidOn}`}>{sendOn}</TwoLines>,
          State: (gift) => <GiftBadge {...gift} />,
        }}
      />
      <Pager list={list} filter={filter} />
    </DeskPage>
  );
}

function findingsOf(isOnSale: boolean, { mode, waiting, stuck }: Standing): Finding[] {
  const findings: (Finding | false)[] = [
    isOnSale
      ? {
          tone: 'good',
          text: 'Gifts are on sale. If you stop, those already paid for stay good.',
          link: { label: 'See the page', href: '/gift' },
          action: { label: 'Stop selling gifts', path: '/admin/gifts/sale/stop' },
        }
      : {
          tone: 'watch',
          text: 'Gifts are not on sale. Selling them adds a gift page to the site, and a few words to its FAQ, terms and privacy policy.',
          action: { label: 'Put gifts on sale', path: '/admin/gifts/sale' },
        },
    isOnSale &&
      mode === null && {
        tone: 'watch',
        text: 'Stripe is not connected, so the gift page asks people to write to you.',
      },
    isOnSale &&
      mode === 'test' && {
        tone: 'watch',
        text: 'Stripe is in test mode, so gifts bought now bring no money, and lapse when you go live.',
      },
    waiting.count > 0 && {
      tone: 'good',
      text: `${counted(waiting.count, 'gift is', 'gifts are')} not accepted yet. The books hold ${money(waiting.cents)} for that, under Prepaid.`,
    },
    stuck > 0 && stuckFinding(stuck),
  ];
  return findings.filter((finding) => finding !== false);
}

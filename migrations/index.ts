import { Counters1798160000000 } from './1798160000000-counters.js';
import { Outbox1798160100000 } from './1798160100000-outbox.js';
import { Subscribers1798160200000 } from './1798160200000-subscribers.js';
import { Waitlist1798160300000 } from './1798160300000-waitlist.js';
import { Accounts1798160400000 } from './1798160400000-accounts.js';
import { Letters1798160500000 } from './1798160500000-letters.js';
import { Desk1798160600000 } from './1798160600000-desk.js';
import { LongLists1798160800000 } from './1798160800000-long-lists.js';
import { IndexedCounts1798199900000 } from './1798199900000-indexed-counts.js';
import { People1798200000000 } from './1798200000000-people.js';
import { Consents1798200100000 } from './1798200100000-consents.js';
import { Search1798200200000 } from './1798200200000-search.js';
import { DataKey1798205000000 } from './1798205000000-data-key.js';
import { Jobs1798210000000 } from './1798210000000-jobs.js';
import { RepeatedPosts1798230000000 } from './1798230000000-repeated-posts.js';
import { FinishedFarewells1798240000000 } from './1798240000000-finished-farewells.js';
import { DoNotMail1798240100000 } from './1798240100000-do-not-mail.js';
import { LetterBatches1798240200000 } from './1798240200000-letter-batches.js';
import { PushBack1798240300000 } from './1798240300000-push-back.js';
import { Memberships1798260000000 } from './1798260000000-memberships.js';
import { Partners1798270000000 } from './1798270000000-partners.js';
import { Shipments1798280000000 } from './1798280000000-shipments.js';
import { ImportsAndSources1798290000000 } from './1798290000000-imports-and-sources.js';
import { MergedPeople1798300500000 } from './1798300500000-merged-people.js';
import { DeskRules1798310000000 } from './1798310000000-desk-rules.js';
import { SessionAge1798320000000 } from './1798320000000-session-age.js';
import { CodesOnce1798340000000 } from './1798340000000-codes-once.js';
import { MembersByAge1798370000000 } from './1798370000000-members-by-age.js';
import { WhoIsDue1798400000000 } from './1798400000000-who-is-due.js';
import { Restores1798410000000 } from './1798410000000-restores.js';
import { MembershipEvents1798420000000 } from './1798420000000-membership-events.js';
import { PartnersTillsAndLists1798430000000 } from './1798430000000-partners-tills-and-lists.js';
import { ImportAnswers1798440000000 } from './1798440000000-import-answers.js';
import { ErasedAddresses1798450000000 } from './1798450000000-erased-addresses.js';
import { MailCopies1798451000000 } from './1798451000000-mail-copies.js';
import { Arrivals1798452000000 } from './1798452000000-arrivals.js';
import { ActivityKeys1798470000000 } from './1798470000000-activity-keys.js';
import { RetiredDemo1798480000000 } from './1798480000000-retired-demo.js';
import { ImportRowRank1798480100000 } from './1798480100000-import-row-rank.js';
import { Plans1798490000000 } from './1798490000000-plans.js';
import { SiteEdits1798492000000 } from './1798492000000-site-edits.js';
import { ReconciliationBookmarks1798500000000 } from './1798500000000-reconciliation-bookmarks.js';
import { StripePrices1798502000000 } from './1798502000000-stripe-prices.js';
import { Cashbook1798600000000 } from './1798600000000-cashbook.js';
import { EarlierPayments1798600100000 } from './1798600100000-earlier-payments.js';
import { Redemptions1798610000000 } from './1798610000000-redemptions.js';
import { CounterPhones1798611000000 } from './1798611000000-counter-phones.js';
import { RateLimits1798612000000 } from './1798612000000-rate-limits.js';
import { CardCosts1798620000000 } from './1798620000000-card-costs.js';
import { CancellationReasons1798621000000 } from './1798621000000-cancellation-reasons.js';
import { Backups1798630000000 } from './1798630000000-backups.js';
import { Wallet1798631000000 } from './1798631000000-wallet.js';
import { MovedMembers1798640000000 } from './1798640000000-moved-members.js';
import { StripeMoves1798650000000 } from './1798650000000-stripe-moves.js';
import { Skips1798660000000 } from './1798660000000-skips.js';
import { Switches1798670000000 } from './1798670000000-switches.js';
import { Gifts1798671000000 } from './1798671000000-gifts.js';
import { Places1798680000000 } from './1798680000000-places.js';
import { QuickerDesk1798720000000 } from './1798720000000-quicker-desk.js';
import { LedgerTotals1798721000000 } from './1798721000000-ledger-totals.js';
import { SheetsAndDowntimes1798760000000 } from './1798760000000-sheets-and-downtimes.js';
import { LostUntil1798770000000 } from './1798770000000-lost-until.js';
import { ReturnsAndCommands1798771000000 } from './1798771000000-returns-and-commands.js';
import { LegalWordings1798790000000 } from './1798790000000-legal-wordings.js';

/** Oldest first. A migration that has been released is never edited: add another. */
export const migrations = [
  Counters1798160000000,
  Outbox1798160100000,
  Subscribers1798160200000,
  Waitlist1798160300000,
  Accounts1798160400000,
  Letters1798160500000,
  Desk1798160600000,
  LongLists1798160800000,
  IndexedCounts1798199900000,
  People1798200000000,
  Consents1798200100000,
  Search1798200200000,
  DataKey1798205000000,
  Jobs1798210000000,
  RepeatedPosts1798230000000,
  FinishedFarewells1798240000000,
  DoNotMail1798240100000,
  LetterBatches1798240200000,
  PushBack1798240300000,
  Memberships1798260000000,
  Partners1798270000000,
  Shipments1798280000000,
  ImportsAndSources1798290000000,
  MergedPeople1798300500000,
  DeskRules1798310000000,
  SessionAge1798320000000,
  CodesOnce1798340000000,
  MembersByAge1798370000000,
  WhoIsDue1798400000000,
  Restores1798410000000,
  MembershipEvents1798420000000,
  PartnersTillsAndLists1798430000000,
  ImportAnswers1798440000000,
  ErasedAddresses1798450000000,
  MailCopies1798451000000,
  Arrivals1798452000000,
  ActivityKeys1798470000000,
  RetiredDemo1798480000000,
  ImportRowRank1798480100000,
  Plans1798490000000,
  SiteEdits1798492000000,
  ReconciliationBookmarks1798500000000,
  StripePrices1798502000000,
  Cashbook1798600000000,
  EarlierPayments1798600100000,
  Redemptions1798610000000,
  CounterPhones1798611000000,
  RateLimits1798612000000,
  CardCosts1798620000000,
  CancellationReasons1798621000000,
  Backups1798630000000,
  Wallet1798631000000,
  MovedMembers1798640000000,
  StripeMoves1798650000000,
  Skips1798660000000,
  Switches1798670000000,
  Gifts1798671000000,
  Places1798680000000,
  QuickerDesk1798720000000,
  LedgerTotals1798721000000,
  SheetsAndDowntimes1798760000000,
  LostUntil1798770000000,
  ReturnsAndCommands1798771000000,
  LegalWordings1798790000000,
];

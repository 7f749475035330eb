import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { LinksModule } from '../links/links.module.js';
import { MailModule } from '../mail/mail.module.js';
import { PeopleModule } from '../people/people.module.js';
import { SubscribersModule } from '../subscribers/subscribers.module.js';
import { CashbookLine } from './cashbook/cashbook-line.entity.js';
import { CashbookTotal } from './cashbook/cashbook-total.entity.js';
import { Cashbook } from './cashbook/cashbook.service.js';
import { Payment } from './cashbook/payment.entity.js';
import { PackageDates } from './due/package-dates.service.js';
import { PastPause } from './due/past-pause.entity.js';
import { SendNowHour } from './due/send-now-hour.entity.js';
import { SkippedMonth } from './due/skipped-month.entity.js';
import { GiftMonths } from './gift-months.service.js';
import { History } from './history/history.service.js';
import { MembershipEvent } from './history/membership-event.entity.js';
import { InvitationMails } from './invitation-mails.service.js';
import { Invitations } from './invitations.service.js';
import { Leavers } from './leavers.service.js';
import { LedgerRow } from './ledger/ledger-row.entity.js';
import { LedgerTotal } from './ledger/ledger-total.entity.js';
import { Ledger } from './ledger/ledger.service.js';
import { Openings } from './ledger/openings.service.js';
import { MemberMails } from './member-mails.service.js';
import { Membership } from './membership.entity.js';
import { MembershipsStep } from './memberships-step.service.js';
import { MemberMatching } from './moves/member-matching.service.js';
import { MemberWriter } from './moves/member-writer.service.js';
import { MoveLetters } from './moves/move-letters.service.js';
import { MoveSteps } from './moves/move-steps.service.js';
import { MoveUndo } from './moves/move-undo.service.js';
import { MovedMember } from './moves/moved-member.entity.js';
import { Moves } from './moves/moves.service.js';
import { Memberships } from './memberships.service.js';
import { PausesStep } from './pauses-step.service.js';
import { Pauses } from './pauses.service.js';
import { PaymentsStep } from './payments-step.service.js';
import { CancellationReason } from './reasons/cancellation-reason.entity.js';
import { LeavingQuestion } from './reasons/leaving-question.service.js';
import { Skips } from './skips.service.js';
import { Enrollment } from './places/enrollment.entity.js';
import { OpenPages } from './places/open-pages.service.js';
import { PlacesStep } from './places/places-step.service.js';
import { Places } from './places/places.service.js';
import { Reservations } from './places/reservations.service.js';
import { ReturningMembers } from './places/returning-members.service.js';
import { Standings } from './standings.service.js';
import { Cancellations } from './stripe/cancellations.service.js';
import { Checkout } from './stripe/checkout.service.js';
import { StripeConnections } from './stripe/stripe-connections.service.js';
import { CustomerSync } from './stripe/customer-sync.service.js';
import { Customers } from './stripe/customers.service.js';
import { GiftCheckout } from './stripe/gift-checkout.service.js';
import { MovedInvoices } from './stripe/moves/moved-invoices.service.js';
import { MovedPrices } from './stripe/moves/moved-prices.service.js';
import { OldPackages } from './stripe/moves/old-packages.service.js';
import { StripeMembers } from './stripe/moves/stripe-members.service.js';
import { StripeMoveStep } from './stripe/moves/stripe-move-step.service.js';
import { StripeOpening } from './stripe/moves/stripe-opening.entity.js';
import { StripeRead, StripeReadPage } from './stripe/moves/stripe-read.entity.js';
import { StripeReads } from './stripe/moves/stripe-reads.service.js';
import { OutgoingChanges } from './stripe/outgoing-changes.service.js';
import { PaymentReview } from './stripe/payment-review.entity.js';
import { Payments } from './stripe/payments.service.js';
import { Portal } from './stripe/portal.service.js';
import { EarlierPrice } from './stripe/prices/earlier-price.entity.js';
import { PriceChange } from './stripe/prices/price-change.entity.js';
import { PriceChanges } from './stripe/prices/price-changes.service.js';
import { PriceMeaning } from './stripe/prices/price-meaning.entity.js';
import { PriceMeanings } from './stripe/prices/price-meanings.service.js';
import { PriceNotices } from './stripe/prices/price-notices.service.js';
import { PriceQuestions } from './stripe/prices/price-questions.service.js';
import { PriceSchedule } from './stripe/prices/price-schedule.service.js';
import { PriceSwitches } from './stripe/prices/price-switches.service.js';
import { StripePrice } from './stripe/prices/stripe-price.entity.js';
import { ReconciliationPages } from './stripe/reconciliation-pages.service.js';
import { Reconciliation } from './stripe/reconciliation.service.js';
import { RefundNews } from './stripe/refund-news.service.js';
import { RenewalDates } from './stripe/renewal-dates.service.js';
import { RenewalReminders } from './stripe/renewal-reminders.service.js';
import { RenewalSchedule } from './stripe/renewal-schedule.service.js';
import { Renewals } from './stripe/renewals.service.js';
import { Reviews } from './stripe/reviews.service.js';
import { StripeBacklog } from './stripe/stripe-backlog.service.js';
import { StripeConnection } from './stripe/stripe-connection.entity.js';
import { StripeCustomer } from './stripe/stripe-customer.entity.js';
import { StripeErasure } from './stripe/stripe-erasure.service.js';
import { StripeFees } from './stripe/stripe-fees.service.js';
import { StripeGateway } from './stripe/stripe-gateway.service.js';
import { StripeSubscription } from './stripe/stripe-subscription.entity.js';
import { StripeTask } from './stripe/stripe-task.entity.js';
import { StripeTasks } from './stripe/stripe-tasks.service.js';
import { StripeWorker } from './stripe/stripe-worker.service.js';
import { SubscriptionNews } from './stripe/subscription-news.service.js';
import { Subscriptions } from './stripe/subscriptions.service.js';
import { StripeWebhookController } from './stripe/webhook.controller.js';
import { MembershipSummaries } from './summaries.service.js';

const offered = [
  MoveSteps,
  Moves,
  MoveUndo,
  MoveLetters,
  Ledger,
  Openings,
  Cashbook,
  Memberships,
  Pauses,
  Skips,
  RenewalDates,
  RenewalReminders,
  Standings,
  MembershipSummaries,
  PackageDates,
  StripeBacklog,
  History,
  Leavers,
  LeavingQuestion,
  Invitations,
  Places,
  Reservations,
  ReturningMembers,
  Checkout,
  GiftCheckout,
  GiftMonths,
  Portal,
  Cancellations,
  Reviews,
  StripeReads,
  StripeMembers,
  PriceQuestions,
  PriceChanges,
  StripeConnections,
];

@Module({
  imports: [
    LinksModule,
    MailModule,
    PeopleModule,
    SubscribersModule,
    TypeOrmModule.forFeature([
      Membership,
      Enrollment,
      LedgerRow,
      LedgerTotal,
      Payment,
      CashbookLine,
      CashbookTotal,
      PastPause,
      CancellationReason,
      SendNowHour,
      SkippedMonth,
      MembershipEvent,
      MovedMember,
      StripeConnection,
      StripeCustomer,
      StripeSubscription,
      StripeTask,
      StripeRead,
      StripeReadPage,
      StripeOpening,
      PaymentReview,
      StripePrice,
      PriceMeaning,
      EarlierPrice,
      PriceChange,
    ]),
  ],
  controllers: [StripeWebhookController],
  providers: [
    ...offered,
    MembershipsStep,
    MemberMatching,
    MemberWriter,
    InvitationMails,
    PausesStep,
    PaymentsStep,
    PlacesStep,
    OpenPages,
    StripeErasure,
    StripeFees,
    StripeGateway,
    StripeTasks,
    StripeWorker,
    Customers,
    CustomerSync,
    StripeMoveStep,
    MovedInvoices,
    MovedPrices,
    OldPackages,
    Subscriptions,
    OutgoingChanges,
    Payments,
    PriceMeanings,
    PriceNotices,
    PriceSwitches,
    PriceSchedule,
    MemberMails,
    SubscriptionNews,
    RefundNews,
    Reconciliation,
    ReconciliationPages,
    Renewals,
    RenewalSchedule,
  ],
  exports: offered,
})
export class MembershipsModule {}

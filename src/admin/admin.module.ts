import { Module } from '@nestjs/common';
import { AuthModule } from '../auth/auth.module.js';
import { BooksModule } from '../books/books.module.js';
import { CounterModule } from '../counter/counter.module.js';
import { GiftsModule } from '../gifts/gifts.module.js';
import { LettersModule } from '../letters/letters.module.js';
import { MailModule } from '../mail/mail.module.js';
import { MembershipsModule } from '../memberships/memberships.module.js';
import { PartnersModule } from '../partners/partners.module.js';
import { PeopleModule } from '../people/people.module.js';
import { RetentionModule } from '../books/retention/retention.module.js';
import { ShipmentsModule } from '../shipments/shipments.module.js';
import { ImportsModule } from '../imports/imports.module.js';
import { SiteModule } from '../site/site.module.js';
import { SubscribersModule } from '../subscribers/subscribers.module.js';
import { AccountsController } from './accounts/accounts.controller.js';
import { OperatorsController } from './accounts/operators.controller.js';
import { ActivityController } from './activity/activity.controller.js';
import { RetentionController } from './books/retention.controller.js';
import { DeskApplicationsController } from './applications/applications.controller.js';
import { DecisionsController } from './applications/decisions.controller.js';
import { BookFilesController } from './books/book-files.controller.js';
import { BookRows } from './books/book-rows.service.js';
import { BooksController } from './books/books.controller.js';
import { CounterPages } from './counters/counter-pages.js';
import { DeskCountersController } from './counters/counters.controller.js';
import { DeskGiftsController } from './gifts/gifts.controller.js';
import { CsvExport } from './csv-export.service.js';
import { ExportsController } from './exports.controller.js';
import { AddPersonController } from './imports/add-person.controller.js';
import { ImportDraftsController } from './imports/drafts.controller.js';
import { ImportsController } from './imports/imports.controller.js';
import { MemberDraftsController } from './imports/member-drafts.controller.js';
import { MemberImportPages } from './imports/member-import-pages.js';
import { MovedMembersController } from './imports/moved-members.controller.js';
import { StripeReadsController } from './imports/stripe-reads.controller.js';
import { LettersController } from './letters/letters.controller.js';
import { SendingController } from './letters/sending.controller.js';
import { DoNotMailController } from './mail/do-not-mail.controller.js';
import { MailController } from './mail/mail.controller.js';
import { QueueDashboard } from './mail/queue-dashboard.service.js';
import { TemplatesController } from './mail/templates.controller.js';
import { EnrollmentController } from './memberships/enrollment.controller.js';
import { MembershipsController } from './memberships/memberships.controller.js';
import { OlderPricesController } from './memberships/older-prices.controller.js';
import { PaymentsController } from './memberships/payments.controller.js';
import { PersonBreaksController } from './memberships/person-breaks.controller.js';
import { PersonMembershipController } from './memberships/person-membership.controller.js';
import { FirstEveningController } from './overview/first-evening.controller.js';
import { FirstEvening } from './overview/first-evening.service.js';
import { OverviewController } from './overview/overview.controller.js';
import { Overview } from './overview/overview.service.js';
import { AddingCodesController } from './partners/adding-codes.controller.js';
import { CardLists } from './partners/card-lists.js';
import { CostsController } from './partners/costs.controller.js';
import { PayoutsController } from './partners/payouts.controller.js';
import { PartnerActions } from './partners/partner-actions.js';
import { PartnerChangesController } from './partners/partner-changes.controller.js';
import { DeskPartnersController } from './partners/partners.controller.js';
import { DeskPhotoController } from './partners/photo.controller.js';
import { StockController } from './partners/stock.controller.js';
import { PeopleController } from './people/people.controller.js';
import { PersonPages } from './people/person-pages.service.js';
import { PlansController } from './plans/plans.controller.js';
import { Alerts } from './restore/alerts.service.js';
import { RestoreController } from './restore/restore.controller.js';
import { PackagesController } from './shipments/packages.controller.js';
import { PersonPackages } from './shipments/person-packages.service.js';
import { PartnerTroubles } from './shipments/partner-troubles.service.js';
import { Readiness } from './shipments/readiness.service.js';
import { ReplacementsController } from './shipments/replacements.controller.js';
import { ShipmentPages } from './shipments/shipment-pages.service.js';
import { ShipmentsController } from './shipments/shipments.controller.js';
import { PassageActions } from './site/passage-actions.js';
import { PassageChangesController } from './site/passage-changes.controller.js';
import { PassageFormsController } from './site/passage-forms.controller.js';
import { PassageForms } from './site/passage-forms.js';
import { DeskSiteController } from './site/site.controller.js';
import { SourcesController } from './sources/sources.controller.js';
import { DeskWaitlistController } from './waitlist/waitlist.controller.js';

@Module({
  imports: [
    AuthModule,
    BooksModule,
    CounterModule,
    GiftsModule,
    ImportsModule,
    LettersModule,
    MailModule,
    MembershipsModule,
    PartnersModule,
    PeopleModule,
    RetentionModule,
    ShipmentsModule,
    SiteModule,
    SubscribersModule,
  ],
  controllers: [
    OverviewController,
    FirstEveningController,
    DeskApplicationsController,
    DecisionsController,
    DeskPartnersController,
    PartnerChangesController,
    DeskPhotoController,
    AddingCodesController,
    StockController,
    CostsController,
    PayoutsController,
    DeskCountersController,
    DeskGiftsController,
    RetentionController,
    ShipmentsController,
    PackagesController,
    ReplacementsController,
    DeskWaitlistController,
    AddPersonController,
    StripeReadsController,
    MemberDraftsController,
    MovedMembersController,
    ImportsController,
    ImportDraftsController,
    SourcesController,
    ExportsController,
    LettersController,
    SendingController,
    PeopleController,
    PersonBreaksController,
    PersonMembershipController,
    MembershipsController,
    EnrollmentController,
    PaymentsController,
    BooksController,
    BookFilesController,
    OlderPricesController,
    AccountsController,
    DeskSiteController,
    PassageFormsController,
    PassageChangesController,
    OperatorsController,
    MailController,
    DoNotMailController,
    TemplatesController,
    PlansController,
    ActivityController,
    RestoreController,
  ],
  providers: [
    BookRows,
    CsvExport,
    Overview,
    FirstEvening,
    CardLists,
    CounterPages,
    PartnerActions,
    PassageActions,
    PassageForms,
    MemberImportPages,
    PersonPages,
    QueueDashboard,
    Readiness,
    Alerts,
    PartnerTroubles,
    ShipmentPages,
    PersonPackages,
  ],
})
export class AdminModule {}

import { Get, Post } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { ReadProgress } from '../../../views/pages/admin/imports/stripe-read.page.js';
import { success } from '../../club/toasts.js';
import { StripeImports } from '../../imports/stripe/stripe-imports.service.js';
import { shareRead } from '../../memberships/stripe/moves/read-pages.js';
import { StripeReads } from '../../memberships/stripe/moves/stripe-reads.service.js';
import { page, redirect, type Answer } from '../../web/answers.js';
import { DeskController } from '../desk.js';
import { found, Id } from '../record-in-path.js';

/** Reading the Stripe account, which ends in a preview of members. */
@DeskController('admin/imports/stripe')
export class StripeReadsController {
  constructor(
    private readonly database: DataSource,
    private readonly imports: StripeImports,
    private readonly reads: StripeReads,
  ) {}

  @Post()
  async begin(): Promise<Answer> {
    const id = await this.database.transaction((transaction) => this.imports.begin(transaction));
    return redirect(`/admin/imports/stripe/${id}`);
  }

  @Get(':id')
  async show(@Id() id: string): Promise<Answer> {
    const read = await this.progress(id);
    return read.importId
      ? redirect(`/admin/imports/${read.importId}`)
      : page('admin/imports/stripe-read', read);
  }

  @Get(':id/progress')
  async progress(@Id() id: string): Promise<ReadProgress> {
    const { subscriptions, bookmark, lastError, importId } = found(await this.reads.find(id));
    return {
      id,
      subscriptions,
      share: shareRead(bookmark),
      isAtPayments: bookmark?.list !== 'subscriptions',
      lastError,
      importId,
    };
  }

  @Post(':id/stop')
  async stop(@Id() id: string): Promise<Answer> {
    if (!(await this.reads.stop(id)))
      return redirect(`/admin/imports/stripe/${found(await this.reads.find(id)).id}`);
    return redirect(
      '/admin/imports/members',
      success('Stopped', 'Nobody was moved in, and nothing of it is kept.'),
    );
  }
}

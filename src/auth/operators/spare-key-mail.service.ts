import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Settings } from '../../config/settings.js';
import { DataKey } from '../../database/data-key.js';
import { daysAgo } from '../../database/pruning.service.js';
import { spareKeyOf } from '../../database/restores/backup-keys.js';
import { lastBackupAt } from '../../database/restores/backup.entity.js';
import { Hold } from '../../database/restores/hold.service.js';
import { Schedules } from '../../jobs/schedules.service.js';
import { LateProps } from '../../mail/late-props.service.js';
import type { OutboxMail } from '../../mail/outbox-mail.entity.js';
import { Outbox } from '../../mail/outbox.service.js';

const failedADayAgo = ({ state, feedback, finishedAt }: OutboxMail): boolean =>
  (state === 'failed' || feedback === 'bounced') && finishedAt !== null && finishedAt < daysAgo(1);

/**
 * A server that is lost may take SESSION_SECRET with it, and its backups must still open. So once there is a backup,
 * the owner is mailed the spare key. It is mailed again for a new key or address, a day after it failed, and when the
 * mail log forgets it.
 */
@Injectable()
export class SpareKeyMail {
  constructor(
    private readonly database: DataSource,
    private readonly dataKey: DataKey,
    private readonly settings: Settings,
    private readonly hold: Hold,
    private readonly outbox: Outbox,
    schedules: Schedules,
    lateProps: LateProps,
  ) {
    schedules.handle('spare-key', () => this.sendIfDue());
    lateProps.register('spare-key', ({ aboutId }) =>
      Promise.resolve(aboutId === this.mailId() ? { key: spareKeyOf(dataKey) } : undefined),
    );
  }

  private async sendIfDue(): Promise<void> {
    const { manager } = this.database;
    if (!this.dataKey.isOpen || !(await lastBackupAt(manager)) || (await this.hold.isOn(manager))) return;
    const id = this.mailId();
    const last = (await this.outbox.about(id)).at(-1);
    if (last && !failedADayAgo(last)) return;
    const to = this.settings.operatorEmail;
    await this.database.transaction(async (transaction) => {
      await this.outbox.cancelAbout(transaction, id, ['spare-key']);
      await this.outbox.add(transaction, { kind: 'spare-key', to, personId: null, props: {}, about: { id } });
    });
  }

  /** A UUID that stands for the present key at the present address. */
  private mailId(): string {
    return Buffer.from(this.dataKey.digest('spare-key-mail', this.settings.operatorEmail), 'base64url')
      .toString('hex', 0, 16)
      .replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
  }
}

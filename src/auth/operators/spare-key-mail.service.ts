import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Settings } from '../../config/settings.js';
import { DataKey } from '../../database/data-key.js';
import { spareKeyOf } from '../../database/restores/backup-keys.js';
import { lastBackupAt } from '../../database/restores/backup.entity.js';
import { Hold } from '../../database/restores/hold.service.js';
import { Schedules } from '../../jobs/schedules.service.js';
import { LateProps } from '../../mail/late-props.service.js';
import { Outbox } from '../../mail/outbox.service.js';

/**
 * A server that is lost may take SESSION_SECRET with it, and its backups must still open. So once there is a backup,
 * the owner is mailed the spare key. It is mailed again for a new key or address, and when the mail log forgets it.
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
    if ((await this.outbox.about(id)).length > 0) return;
    const to = this.settings.operatorEmail;
    await this.database.transaction((transaction) =>
      this.outbox.add(transaction, { kind: 'spare-key', to, personId: null, props: {}, about: { id } }),
    );
  }

  /** A UUID that stands for the present key at the present address. */
  private mailId(): string {
    return Buffer.from(this.dataKey.digest('spare-key-mail', this.settings.operatorEmail), 'base64url')
      .toString('hex', 0, 16)
      .replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
  }
}

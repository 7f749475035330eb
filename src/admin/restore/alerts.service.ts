import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { AlertsView, HoldView } from '../../../views/components/desk/restore/alerts.js';
import type { Finding } from '../../../views/components/desk/findings.js';
import { SecondFactorRule } from '../../auth/operators/second-factor-rule.service.js';
import { counted } from '../../club/counted.js';
import { money } from '../../club/money.js';
import { portlandTime } from '../../club/times.js';
import { Hold } from '../../database/restores/hold.service.js';
import { restoreCauses, type Restore } from '../../database/restores/restore.entity.js';
import { fullStores, Storage } from '../../database/storage.js';
import { LostCodes, type OpenSetAside } from '../../partners/stock/lost-codes.service.js';

/** What the overview says before all else: a restore, what it cost, a server out of room, and operators with no app. */
@Injectable()
export class Alerts {
  constructor(
    private readonly database: DataSource,
    private readonly hold: Hold,
    private readonly lostCodes: LostCodes,
    private readonly storage: Storage,
    private readonly rule: SecondFactorRule,
  ) {}

  async now(): Promise<AlertsView> {
    const restore = await this.hold.current();
    const downtime = await this.hold.downtime();
    return {
      downtime: downtime && { from: portlandTime(downtime.beganAt), to: portlandTime(downtime.endedAt) },
      withoutApp: (await this.rule.unmetBy()).map(({ email }) => email),
      hold: restore && (await this.describe(restore)),
      setAside: (await this.lostCodes.unsettled(this.database.manager)).map(whatToAsk),
      full: fullStores(await this.storage.fullness()).map(({ fault, remedy }) => ({
        tone: 'bad',
        text: `${fault} ${remedy}`,
      })),
    };
  }

  async describe({ cause, dataFrom }: Restore): Promise<HoldView> {
    return {
      what: restoreCauses[cause],
      dataFrom: portlandTime(dataFrom),
      mayBeMove: !(await this.hold.knowsOfLoss(this.database.manager)),
    };
  }
}

function whatToAsk(setAside: OpenSetAside): Finding {
  const { id, name, partnerId } = setAside;
  return {
    tone: 'bad',
    text: `${name}: ${advice(setAside)}`,
    link: { label: 'Open the partner', href: `/admin/partners/${partnerId}` },
    action: { label: 'I have the new codes', path: `/admin/set-asides/${id}/settlement` },
  };
}

function advice({ cause, count, cents, madeByClub }: OpenSetAside): string {
  const codes = `${counted(count, 'code')}, worth ${money(cents)},`;
  const renew = madeByClub
    ? 'Make new ones, and give the partner their sheet unless they have a counter'
    : `Ask for ${counted(count, 'new code')}`;
  if (cause === 'restore')
    return `${codes} may have been sent before the restore. ${renew}. Ask them to go on honoring the old ones, which members may hold${madeByClub ? '' : ', and later to credit what stays unspent'}.`;
  const noOldList =
    'Add no list that the club has had before: it can no longer tell which of those were sent.';
  if (count === 0) return `no code was in stock when the data key was lost. ${noOldList}`;
  return `${codes} went with the data key before being sent. ${renew}${madeByClub ? '.' : ` in their place. ${noOldList}`}`;
}

import { Injectable } from '@nestjs/common';
import type { EmailKind, EmailProps } from '../../views/emails/index.js';
import type { OutboxMail } from './outbox-mail.entity.js';

export type LeavingMail<Props = object> = Pick<OutboxMail, 'aboutId' | 'personId' | 'recipient'> & {
  props: Props;
};

type Loader<Props> = (mail: LeavingMail<Props>) => Promise<Props | undefined>;

/** Lets a kind of mail load its props as it leaves, so that a secret such as a card's code is in no outbox row. */
@Injectable()
export class LateProps {
  private readonly loaders = new Map<EmailKind, Loader<object>>();

  /** A loader that gives nothing cancels the mail. One that throws has it tried again later. */
  register<Kind extends EmailKind>(kind: Kind, loader: Loader<EmailProps<Kind>>): void {
    this.loaders.set(kind, loader);
  }

  of(mail: LeavingMail & Pick<OutboxMail, 'kind'>): Promise<object | undefined> {
    const loader = this.loaders.get(mail.kind);
    return loader ? loader(mail) : Promise.resolve(mail.props);
  }
}

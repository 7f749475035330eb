import { Post } from '@nestjs/common';
import type { Answer } from '../../web/answers.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';

/** The checklist's two steps that can be done by changing nothing. The line under Activity is their record. */
@DeskController('admin/setup')
export class FirstEveningController {
  @Post('offer-kept')
  keepOffer(@AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform({ key: 'setup.offer-kept', back: '/admin' }, () => Promise.resolve(true));
  }

  @Post('stripe-declined')
  declineStripe(@AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform({ key: 'setup.stripe-declined', back: '/admin' }, () => Promise.resolve(true));
  }
}

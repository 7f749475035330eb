import { createHmac } from 'node:crypto';
import { newId, type Emit } from './account.js';

export const WEBHOOK_SECRET = 'whsec_onlyTheStandInKnowsThis';

export interface Event {
  id: string;
  object: 'event';
  api_version: string;
  type: string;
  livemode: boolean;
  data: { object: { object: string; id: string } & Record<string, unknown> };
}

const thin = ({ id, type, livemode, data: { object } }: Event) => ({
  id,
  object: 'v2.core.event',
  type: `v1.${type}`,
  livemode,
  related_object: { id: object.id, type: object.object, url: `/v1/${object.object}s/${object.id}` },
});

/** Signatures keep real time, wherever the club's clock stands. */
function signatureOf(body: string, { secret = WEBHOOK_SECRET, secondsAgo = 0 } = {}) {
  const time = Math.floor(Date.now() / 1000) - secondsAgo;
  return `t=${time},v1=${createHmac('sha256', secret).update(`${time}.${body}`).digest('hex')}`;
}

/** Events wait in `pending` until `deliver` sends them, so a test can drop, double or shuffle them first. */
export class Webhooks {
  url = '';
  pending: Event[] = [];
  /** What the destination sends. A thin event only names its object. */
  payload: 'snapshot' | 'thin' = 'snapshot';

  /** Its events are in an older API version than the SDK's, and carry nothing to rely on but ids. */
  emitter(livemode: boolean): Emit {
    return (type, object) =>
      this.pending.push({
        id: newId('evt'),
        object: 'event',
        api_version: '2020-08-27',
        type,
        livemode,
        data: { object },
      });
  }

  /** Removes the pending events, and gives them. */
  take() {
    return this.pending.splice(0);
  }

  /** Gives the site's status, or 0 when it did not answer. */
  async send(event: Event, signing?: Parameters<typeof signatureOf>[1]) {
    const body = JSON.stringify(this.payload === 'thin' ? thin(event) : event, null, 2);
    const headers = { 'Content-Type': 'application/json', 'Stripe-Signature': signatureOf(body, signing) };
    try {
      const response = await fetch(this.url, {
        method: 'POST',
        headers,
        body,
        signal: AbortSignal.timeout(20_000),
      });
      await response.arrayBuffer();
      return response.status;
    } catch {
      return 0;
    }
  }

  /** As at Stripe, an event that gets no 2xx stays pending for the next try. */
  async deliver(events = this.take()) {
    for (const event of events) if ((await this.send(event)) !== 200) this.pending.push(event);
  }
}

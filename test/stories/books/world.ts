import { beforeAll } from '@jest/globals';
import { feesFetched, newPerson } from '../../support/books.js';
import { addCounter } from '../../support/counter.js';
import { addPartner } from '../../support/partners.js';
import { usePayingClub } from '../../support/paying.js';
import { paymentsOf } from '../../support/stripe/audit.js';
import { DISPUTE_FEE, feeFor } from '../../support/stripe/objects.js';
import type { Customer } from '../../support/stripe/records.js';
import type { Gift } from './gift-happenings.js';
import { Model, type Batch, type Fact, type Purchase } from './model.js';

export type Member = Awaited<ReturnType<typeof newPerson>> & {
  /** Oldest first. */
  purchases: Purchase[];
  customer?: Customer;
  /** The months that they skip, and the day on which their pause ends. */
  skips?: string[];
  backOn?: string;
};

const MEMBERS = 4;

/** A real club, and beside it the model, which is told what was done to the club and never what its books say. */
export function useWorld() {
  const club = usePayingClub();
  const { site, desk, stripe } = club;
  const model = new Model();
  const newMember = async (): Promise<Member> => ({ ...(await newPerson(site)), purchases: [] });
  const world = {
    ...club,
    model,
    newMember,
    members: [] as Member[],
    erased: [] as Member[],
    /** The last has a counter. */
    partners: [] as Awaited<ReturnType<typeof addPartner>>[],
    counter: undefined as Awaited<ReturnType<typeof addCounter>> | undefined,
    batches: new Map<string, Batch>(),
    invoices: new Map<string, Purchase>(),
    gifts: [] as Gift[],
    fees: [] as Fact[],
    learn,
  };
  const seen = new Set<string>();
  const isNew = (id: string) => seen.size < seen.add(id).size;

  beforeAll(async () => {
    model.goTo('2031-03-02');
    while (world.members.length < MEMBERS) world.members.push(await newMember());
    await desk.post('/admin/gifts/sale').expect(200);
    const cart = await addPartner(site);
    world.partners.push(await addPartner(site), cart);
    world.counter = await addCounter(site, desk, cart);
  });

  /** Lets the club hear from Stripe, and tells the model what Stripe did and what was packed. */
  async function learn() {
    await club.schedulesRun('pause-ends', 'renewals');
    await club.settle();
    await feesFetched(site);
    for (const { invoiceId, customer, cents, months, isReturned } of paymentsOf(stripe.test)) {
      const member = world.members.find((one) => one.customer === customer);
      if (months > 0 && member && isNew(invoiceId)) {
        const bought = model.buy('Received', cents, months);
        member.purchases.push(bought);
        world.invoices.set(invoiceId, bought);
        const fee = { isKnown: stripe.test.settlesCharges };
        world.fees.push(fee);
        if (cents > 0) model.book('Fees', feeFor(cents), fee);
      }
      const purchase = world.invoices.get(invoiceId);
      const charge = stripe.test.charges.find(({ invoice }) => invoice.id === invoiceId);
      if (!purchase || !charge) continue;
      const dispute = stripe.test.disputes.find((one) => one.charge === charge);
      if (dispute && isNew(dispute.id)) model.book('Fees', DISPUTE_FEE);
      model.setReturned(purchase, stripe.test.refunded(charge) + (dispute?.status === 'lost' ? cents : 0));
      if (isReturned && isNew(`all of ${invoiceId}`)) model.reverse(purchase);
    }

    for (const { id, personId } of await site.sql<{ id: string; personId: string }>(
      'SELECT id, person_id AS "personId" FROM packages',
    ))
      if (isNew(id)) model.sendPackage(world.members.find((one) => one.id === personId)?.purchases ?? []);
    for (const { id, batchId } of await site.sql<{ id: string; batchId: string }>(
      'SELECT id, batch_id AS "batchId" FROM card_codes WHERE sent_at IS NOT NULL',
    )) {
      const batch = world.batches.get(batchId);
      if (batch && isNew(id)) model.sendCard(batch);
    }
  }
  return world;
}

export type World = ReturnType<typeof useWorld>;

import { randomBytes } from 'node:crypto';
import pLimit from 'p-limit';
import { onStop } from '../../../src/cli/lifetime.js';
import { movableClock } from '../../../test/support/movable-clock.js';
import { startStripe, type StandIn } from '../../../test/support/stripe/server.js';
import { Random } from '../random.js';
import { startStack, type Stack } from '../stack.js';
import { instantOf } from './audit/calendar.js';
import { Client } from './client.js';
import { Diary } from './diary.js';
import { Diner } from './diner.js';
import { Mailboxes } from './mailboxes.js';
import { Partners } from './partners.js';
import { UnreliableWebhooks } from './webhooks.js';

export const YEAR = 2031;

/** The running product, and the world around it. */
export interface Club {
  stack: Stack;
  clock: ReturnType<typeof movableClock>;
  stripe: StandIn;
  webhooks: UnreliableWebhooks;
  mailboxes: Mailboxes;
  visitor: Client;
  desk: Client;
  mailProvider: Client;
  partners: Partners;
  diners: Diner[];
  diary: Diary;
  random: Random;
}

/** A club with one operator and nobody else, early on New Year's Day. It runs until `stopAll`. */
export async function openClub(seed: number): Promise<Club> {
  const clock = movableClock();
  onStop(clock.remove);
  clock.moveTo(instantOf(`${YEAR}-01-01T02:00`));
  const stripe = await startStripe(clock);
  onStop(() => stripe.stop());

  // The processes get no settings but these, so the only Stripe that they know is the stand-in.
  const secret = randomBytes(16).toString('hex');
  const stack = await startStack({
    ...clock.env,
    ...stripe.env,
    MAIL_WEBHOOK_SECRET: secret,
    // Long enough that no worker gives up on a busy drill and sends again. A killed worker's mail waits about as long.
    MAIL_TIMEOUT_SECONDS: '10',
  });
  const desk = await Client.ofOperator(stack);
  const diary = new Diary(clock.now);
  const mailboxes = new Mailboxes(stack.sink, clock.now);
  return {
    stack,
    clock,
    stripe,
    // How many events there are depends on timing, so they must not use up the other choices.
    webhooks: new UnreliableWebhooks(stripe, stack.sites, new Random(-seed), diary),
    mailboxes,
    visitor: new Client(stack.sites),
    desk,
    mailProvider: new Client(stack.sites, { Authorization: `Basic ${btoa(`provider:${secret}`)}` }),
    partners: new Partners({ stack, desk, mailboxes, diary }, new Random(seed + 0.5)),
    diners: [],
    diary,
    random: new Random(seed),
  };
}

export function newDiner({ diners }: Club, wantsNews = false): Diner {
  const diner = new Diner(`diner${diners.length + 1}`, wantsNews);
  diners.push(diner);
  return diner;
}

/** Finds each person's page at the desk, as a search there would. */
export async function lookUpDiners({ stack, diners }: Club): Promise<void> {
  const people = await stack.sql<{ id: string; email: string }>('SELECT id, email FROM people');
  const paths = new Map(people.map(({ id, email }) => [email, `/admin/people/${id}`]));
  for (const diner of diners) diner.deskPath = paths.get(diner.email) ?? '';
}

/** Has eight of them act at a time. */
export async function together<Actor>(actors: Actor[], act: (actor: Actor) => unknown): Promise<void> {
  await pLimit(8).map(actors, (actor) => act(actor));
}

/** So many in a hundred of them, by the seed's choice, and at least one if there is any. */
export const some = <Item>({ random }: Club, percent: number, items: Item[]): Item[] =>
  random.shuffled(items).slice(0, Math.ceil((items.length * percent) / 100));

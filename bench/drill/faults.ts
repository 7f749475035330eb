import type { Behavior, Taken } from '../support/smtp-sink.js';
import { until } from '../support/until.js';
import type { Random } from './random.js';
import type { Stack } from './stack.js';

export interface Scene {
  stack: Stack;
  random: Random;
  /** Starts this fault's share of the posts. */
  post: () => Promise<void>;
  /** How many applications that is. Each brings two mails. */
  share: number;
}

/** Each fault is injected while its share is being posted, and resolves once it has taken effect. */
export const faults = {
  async 'kill a worker'(scene) {
    const { workers } = scene.stack;
    await workers.ready();
    await inMidSend(scene, ({ client }) => workers.kill(client));
  },

  async 'kill a web process'(scene) {
    const { webs } = scene.stack;
    await webs.ready();
    const name = webs.running[scene.random.below(webs.running.length)]?.name ?? '';
    await inMidSend(scene, () => webs.kill(name));
  },

  'stop and empty Redis': (scene) => inMidSend(scene, (_, posted) => scene.stack.replaceRedis(posted)),

  async 'crash Postgres'(scene) {
    // A process that starts while Postgres is down says so and exits, by design.
    await Promise.all([scene.stack.webs.ready(), scene.stack.workers.ready()]);
    await inMidSend(scene, scene.stack.crashPostgres);
  },

  'freeze Redis': (scene) => inMidSend(scene, (_, posted) => scene.stack.freezeRedis(posted)),

  async 'SMTP throttles'({ stack: { sink, waiting }, post }) {
    const [usual, before] = [sink.limits, sink.throttled];
    sink.limits = { perSecond: 5, connections: 3 };
    await Promise.all([post(), until('the limits to be met', () => sink.throttled > before)]);
    const taken = sink.taken.length;
    await until(
      'mail to leave under the limits',
      async () => sink.taken.length > taken + 10 || (await waiting()) === 0,
    );
    sink.limits = usual;
  },

  async 'SMTP runs out of quota'({ stack: { sink, sql }, post }) {
    sink.behavior = () => 'over-quota';
    await post();
    const probed = `SELECT FROM mail_channels WHERE fault = 'quota' AND probed_at > paused_at + interval '2 seconds'`;
    await until('a probe of the quota', async () => (await sql(probed)).length > 0, { everyMs: 250 });
    sink.behavior = () => 'accept';
  },

  'SMTP refuses': (scene) => misbehave(scene, 'refuse', scene.share),
  'SMTP hangs': (scene) => misbehave(scene, 'hang', 8),
  'SMTP drops': (scene) => misbehave(scene, 'drop', 16),
  'SMTP takes and drops': (scene) => misbehave(scene, 'take-and-drop', 16),
} satisfies Record<string, (scene: Scene) => Promise<unknown>>;

/** Injects a fault after the server has accepted a mail, and before the worker has its reply. */
async function inMidSend(
  { stack: { sink }, random, post, share }: Scene,
  strike: (mail: Taken, posted: Promise<void>) => Promise<void>,
): Promise<void> {
  const posted = post();
  let spared = random.below(Math.ceil(share / 4));
  let struck: Promise<void> | undefined;
  sink.on('taken', function watch(mail) {
    if (spared-- > 0) return;
    sink.off('taken', watch);
    struck = strike(mail, posted);
    struck.catch(() => undefined); // Awaited below.
  });
  await Promise.all([posted, until('a mail to be sent', () => struck !== undefined).then(() => struck)]);
}

/** Treats up to so many of the next messages this way. Fewer come if the workers take it for an outage, and pause. */
async function misbehave(
  { stack: { sink, sql }, post, share }: Scene,
  how: Behavior,
  most: number,
): Promise<void> {
  const planned = Math.min(most, share);
  let left = planned;
  sink.behavior = () => (left-- > 0 ? how : 'accept');
  const isOver = async (): Promise<boolean> =>
    left <= 0 ||
    (left < planned && (await sql('SELECT FROM mail_channels WHERE paused_at IS NOT NULL')).length > 0);
  await Promise.all([post(), until(`messages to ${how}`, isOver, { everyMs: 250 })]);
  sink.behavior = () => 'accept';
}

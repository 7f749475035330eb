import { startProduct, type Child } from '../support/child.js';

/** The product's `web` or `worker` processes, each replaced when it is killed, as a platform would. */
export class Fleet {
  /** Every process there has been, by its name, which is never used twice. */
  readonly all = new Map<string, Child>();
  readonly killed = new Set<string>();
  /** The log's lines about sends that went wrong, by process. */
  readonly deferrals = new Map<string, string[]>();
  private readonly slots = new Map<string, number>();
  private readonly starting: Promise<void>[] = [];

  constructor(
    private readonly command: 'web' | 'worker',
    private readonly folder: string,
    private readonly settingsOf: (slot: number, name: string) => Record<string, string>,
  ) {
    for (const slot of [0, 1]) this.start(slot);
  }

  get running(): Child[] {
    return [...this.all.values()].filter(({ ended }) => !ended);
  }

  async ready(): Promise<void> {
    await Promise.all(this.starting);
  }

  /** Resolves once it is dead, while its replacement is still starting. */
  async kill(name: string): Promise<void> {
    this.start(await this.end(name));
  }

  /** Kills them all, and replaces them only once `meanwhile` is over. */
  async downDuring(meanwhile: () => Promise<void>): Promise<void> {
    await this.ready();
    const slots = await Promise.all(this.running.map(({ name }) => this.end(name)));
    await meanwhile();
    for (const slot of slots) this.start(slot);
  }

  /** Gives the slot that it leaves free. */
  private async end(name: string): Promise<number> {
    const [child, slot] = [this.all.get(name), this.slots.get(name)];
    if (!child || slot === undefined) throw new Error(`There is no ${name} to kill`);
    this.killed.add(name);
    await child.stop('SIGKILL');
    return slot;
  }

  private start(slot: number): void {
    const name = `${this.command}-${this.slots.size + 1}`;
    this.slots.set(name, slot);
    const options = { name, folder: this.folder, settings: this.settingsOf(slot, name) };
    const started = startProduct(this.command, options).then((child) => {
      const deferrals: string[] = [];
      this.all.set(name, child);
      this.deferrals.set(name, deferrals);
      child.onLine((line) => /Mail (deferred|paused)/.test(line) && deferrals.push(line));
    });
    started.catch(() => undefined); // `ready` reports it.
    this.starting.push(started);
  }
}

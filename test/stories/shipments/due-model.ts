// Who gets which package, written from the club's rules alone. It shares no code with the product.

const portland = new Intl.DateTimeFormat('sv-SE', {
  timeZone: 'America/Los_Angeles',
  dateStyle: 'short',
  timeStyle: 'medium',
});

/** As `2032-03-15 08:00:00`, so that times compare as text. */
export const onTheWall = (instant: Date) => portland.format(instant);

const monthOf = (time: string) => time.slice(0, 7);
const hourOf = (time: string) => `${monthOf(time)}-15 08:00:00`;

export const monthAfter = (month: string, count = 1) =>
  new Date(Date.UTC(Number(month.slice(0, 4)), Number(month.slice(5)) - 1 + count)).toISOString().slice(0, 7);

/** One member. It is told of events in the order in which they happen. */
export class ModelMember {
  /** For each unused month, what paid for it, oldest first. */
  months: string[] = [];
  isPaused = false;
  /** The time at which their pause ends by itself. */
  backAt?: string;
  readonly skips = new Set<string>();
  /** By month, the time from which the package that they got was theirs. */
  readonly packages = new Map<string, string>();
  /** How they stood at the last shipment's hour. */
  private atHour = { month: '', wasPaused: false };
  private dueSince?: string;

  constructor(private now: string) {}

  passTo(time: string) {
    const { backAt } = this;
    if (backAt && backAt <= time) {
      this.backAt = undefined;
      this.passTo(backAt);
      this.isPaused = false;
    }
    if (monthOf(time) !== monthOf(this.now)) this.dueSince = undefined;
    if (this.now < hourOf(time) && time >= hourOf(time)) {
      this.atHour = { month: monthOf(time), wasPaused: this.isPaused };
      if (this.months.length > 0 && !this.isPaused) this.dueSince = hourOf(time);
    }
    this.now = time;
  }

  pay(source: string, months: number, { isRenewal = false } = {}) {
    this.months.push(...Array<string>(months).fill(source));
    const wasThere = this.atHour.month === monthOf(this.now) && !this.atHour.wasPaused;
    if (isRenewal && wasThere) this.dueSince ??= this.now;
  }

  refund(source: string) {
    this.months = this.months.filter((one) => one !== source);
  }

  /** The month of the first package that their paid months do not reach. */
  firstUnpaidMonth() {
    let month = monthOf(this.now);
    if (this.packages.has(month) || (this.now >= hourOf(this.now) && !this.dueSince))
      month = monthAfter(month);
    for (let left = this.months.length; left > 0 || this.skips.has(month); month = monthAfter(month))
      if (!this.skips.has(month)) left -= 1;
    return month;
  }

  /** A run, which with `toEveryone` takes its own moment for the hour. Gives whether they got a package. */
  run({ toEveryone = false } = {}) {
    const since = this.dueSince ?? (toEveryone ? this.now : undefined);
    const month = monthOf(this.now);
    if (!since || this.isPaused || this.months.length === 0 || this.packages.has(month)) return false;
    if (this.skips.has(month)) return false;
    this.months.shift();
    this.packages.set(month, since);
    return true;
  }
}

/** Every fault in the settings at once, a line each, written for the person who has to mend them. */
export class SettingsError extends Error {
  constructor(readonly faults: readonly string[]) {
    super(faults.join('\n'));
  }
}

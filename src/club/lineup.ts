/** The `seen` of a button that approves or sends a shipment: its partners, and the number of packages if it names one. */
export const lineupSeen = (partnerIds: string[], packages?: number): string =>
  [packages, ...[...partnerIds].sort()].join();

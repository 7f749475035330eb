/** Where members are moved in from. */
export type MoveSource = 'sheet' | 'stripe';

/**
 * What a good row does. `former` adds someone with no month left. `kept` leaves a member as they are: they joined
 * here, or a package or a payment has followed their move.
 */
export type MoveOutcome = 'added' | 'former' | 'changed' | 'same' | 'kept';

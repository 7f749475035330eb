/** For other modules to join: the codes that the club made, which are all that a counter takes. */
export const CLUB_CODES = `SELECT card_codes.id, card_codes.partner_id, number, digest, value_cents, expires_on, withdrawn_at
  FROM card_codes JOIN code_batches ON code_batches.id = batch_id WHERE made_by_club`;

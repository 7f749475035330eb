/** The answers to "Why did you cancel?". The keys are Stripe's, whose portal asks the same in its own words. */
export const leavingAnswers = {
  too_expensive: 'It costs too much',
  unused: 'I don’t use the cards enough',
  low_quality: 'The places aren’t for me',
  too_complex: 'The cards are hard to use',
  missing_features: 'It lacks something that I want',
  switched_service: 'I found something else',
  customer_service: 'I didn’t get good help',
  other: 'Another reason',
} as const;

export type LeavingAnswer = keyof typeof leavingAnswers;

/** Why a subscription stopped: a member's answer, or what Stripe reports. */
export const leavingReasons = {
  ...leavingAnswers,
  payment_failed: 'Their payment failed',
  payment_disputed: 'They disputed a payment',
} as const;

export type LeavingReason = keyof typeof leavingReasons;

/** The desk shows how many members stay beyond each of these numbers of months. */
export const STAY_MARKS = [1, 3, 6, 12] as const;

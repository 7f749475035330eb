/** After this long with no throttling, the pace is no longer limited. */
export const PACE_LASTS_SECONDS = 120;

/** For a server that throttled before it had accepted anything to measure. */
const CAUTIOUS_PER_SECOND = 2;
const SLOWEST_PER_SECOND = 0.2;

/**
 * The mails a second that are allowed some time after slowing down. As in TCP's CUBIC, it stays near the last
 * limit for some seconds and then climbs ever faster, in case that limit has gone.
 */
export const paceAfter = (slowedTo: number, seconds: number): number =>
  seconds > PACE_LASTS_SECONDS ? Infinity : slowedTo * (1 + seconds / 100 + (seconds / 15) ** 4);

/** A tenth under the pace that was throttled, or under what the server has lately accepted if that is much less. */
export function slowerPace(throttled: number, accepted: number): number {
  const likelyLimit = Math.min(throttled, accepted > 0 ? accepted * 1.3 : CAUTIOUS_PER_SECOND);
  return Math.max(SLOWEST_PER_SECOND, 0.9 * likelyLimit);
}

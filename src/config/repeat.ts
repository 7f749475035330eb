/**
 * Does `work` again and again, with a rest of `restMs` before each run, so that no two overlap. Gives the function
 * that stops it. A failure is not logged: the next run makes up for it, and the mail relay reports an outage.
 */
export function repeat(restMs: number, work: () => Promise<unknown>): () => void {
  let stopped = false;
  const again = (): unknown => stopped || timer.refresh();
  const timer: NodeJS.Timeout = setTimeout(() => void work().then(again, again), restMs).unref();
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}

import { failure, type Toast } from '../../../src/club/toasts.js';
import type { FormAnswer } from '../../shell.js';

const TIMEOUT_MS = 20_000;

/** An upload gets longer: the time that its size takes on a slow phone line. */
const UPLOAD_BYTES_PER_MS = 20;

const timedOut = failure(
  'No answer yet',
  'We can’t tell whether that went through. Check your connection, and try again.',
);

/** Posts a form in the background. Every outcome comes back as an answer, a dead connection too. */
export async function post(
  action: string,
  data: FormData,
  noAnswer: Toast,
): Promise<{ ok: boolean; answer: FormAnswer }> {
  const files = [...data.values()].filter((value) => value instanceof File);
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  const signal = AbortSignal.timeout(TIMEOUT_MS + Math.ceil(bytes / UPLOAD_BYTES_PER_MS));
  try {
    const response = await fetch(action, {
      method: 'POST',
      headers: { Accept: 'application/json' },
      body: files.length > 0 ? data : new URLSearchParams(data as unknown as Record<string, string>),
      signal,
    });
    return { ok: response.ok, answer: (await response.json()) as FormAnswer };
  } catch {
    const toast = signal.aborted ? timedOut : noAnswer;
    return { ok: false, answer: { message: toast.text, toast } };
  }
}

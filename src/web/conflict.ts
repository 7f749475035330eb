import { failure } from '../club/toasts.js';
import { EarlyAnswer, refusal } from './answers.js';

/** Thrown to undo the transaction, and tell whoever asked why nothing changed. */
export const conflict = (title: string, text: string): EarlyAnswer =>
  new EarlyAnswer(refusal(409, failure(title, text)));

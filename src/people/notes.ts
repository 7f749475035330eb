import type { Notes } from '../../views/components/desk/notes-form.js';
import { fingerprint, refuseIfChanged } from '../web/forms/seen.js';

export const notesView = (saved: string | null): Notes => ({
  notes: saved ?? '',
  seen: fingerprint(saved ?? ''),
});

/** Refuses to replace notes that the operator has not seen. `saved` is the locked record's. */
export function refuseOverUnseenNotes({ notes, seen }: Notes, saved: string | null): void {
  const now = notesView(saved);
  if (notes === now.notes) return;
  refuseIfChanged(seen, now.seen, {
    text: 'Someone else saved these notes while you were writing, so yours are not saved yet. Copy in what should stay, and save again.',
    saved: { 'Their notes': now.notes },
    canOverwrite: true,
  });
}

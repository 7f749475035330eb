import { useEffect, useRef, useState, type RefObject } from 'react';
import { useShell, type FormFailed } from '../../shell.js';
import { forgetDraft, restoreDraft, saveDraft, type FormDraft } from './drafts.js';

interface DraftHandle {
  ref: RefObject<HTMLFormElement | null>;
  /** The fingerprint to post. */
  seen?: string;
  pageId?: string;
  restored: boolean;
  save: () => void;
  discard: () => void;
}

/** Keeps what is typed in a private page's form, and brings it back when the tab returns to the page. */
export function useDraft(seenAtLoad: string | undefined, failed: FormFailed | undefined): DraftHandle {
  const ref = useRef<HTMLFormElement>(null);
  const [draft, setDraft] = useState<FormDraft>();
  const { stamp } = useShell();
  const pageId = draft?.pageId ?? stamp?.pageId;
  // A conflict shows the other person's text with its fingerprint. That one is posted from then on, whatever fails later.
  const [shown, setShown] = useState(failed?.seen ?? failed?.values.seen);
  if (failed?.seen && failed.seen !== shown) setShown(failed.seen);
  const seen = shown ?? draft?.seen ?? seenAtLoad;
  // A reload will show the newer record, so the draft is saved without a fingerprint and takes the new page's.
  const seenByDraft = failed?.offer === 'reload' ? undefined : seen;

  useEffect(() => setDraft((ref.current && restoreDraft(ref.current)) ?? undefined), []);
  useEffect(() => {
    if (ref.current) saveDraft(ref.current, { seen: seenByDraft, pageId });
  }, [seenByDraft, pageId]);

  return {
    ref,
    seen,
    pageId,
    restored: draft !== undefined,
    save: () => ref.current && saveDraft(ref.current, { seen: seenByDraft, pageId }),
    discard: () => {
      if (ref.current) forgetDraft(ref.current);
      location.reload();
    },
  };
}

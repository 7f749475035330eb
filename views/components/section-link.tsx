import type { ComponentProps, ReactElement } from 'react';
import { useShell } from '../shell.js';

type Section = 'how-it-works' | 'benefits' | 'waitlist' | 'join' | 'restaurants';

/** Scrolls to a section of the home page, going there first from a page that doesn't have it. */
export function SectionLink({ to, ...link }: ComponentProps<'a'> & { to: Section }): ReactElement {
  const here = ['/', '/share'].includes(useShell().path);
  return <a href={`${here ? '' : '/'}#${to}`} {...link} />;
}

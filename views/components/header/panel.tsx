import type { ComponentProps, FocusEvent, ReactElement, ToggleEvent } from 'react';

/**
 * A popover under the header. The browser's popover gives it Escape, a click outside and the
 * return of focus, with scripts off too.
 */
export function Panel({ className = '', ...rest }: ComponentProps<'div'> & { id: string }): ReactElement {
  return (
    <div
      popover="auto"
      className={`panel ${className}`}
      onToggle={enterDialog}
      onBlur={closeOnLeaving}
      {...rest}
    />
  );
}

function enterDialog({ currentTarget: panel, newState }: ToggleEvent<HTMLElement>): void {
  if (newState === 'open' && panel.role === 'dialog') panel.querySelector('input')?.focus();
}

/** Left open, it could cover whatever the keyboard moves on to. Its own button closes it by itself. */
function closeOnLeaving({ currentTarget: panel, relatedTarget: next }: FocusEvent<HTMLElement>): void {
  if (next && !panel.contains(next) && next.getAttribute('popovertarget') !== panel.id) closePanel(panel);
}

export function closePanel(inside: Element): void {
  inside.closest<HTMLElement>(':popover-open')?.hidePopover();
}

import type { ComponentProps, FocusEvent, ReactElement, ToggleEvent } from 'react';

/**
 * A box that opens under the header. The `popover` attribute gives it Escape, a click outside and the
 * return of focus, with scripts off too.
 */
export function Popover({ className = '', ...rest }: ComponentProps<'div'> & { id: string }): ReactElement {
  return (
    <div
      popover="auto"
      className={`popover ${className}`}
      onToggle={enterDialog}
      onBlur={closeOnLeaving}
      {...rest}
    />
  );
}

function enterDialog({ currentTarget: popover, newState }: ToggleEvent<HTMLElement>): void {
  if (newState === 'open' && popover.role === 'dialog') popover.querySelector('input')?.focus();
}

/** Left open, it could cover whatever the keyboard moves on to. Its own button closes it by itself. */
function closeOnLeaving({ currentTarget: popover, relatedTarget: next }: FocusEvent<HTMLElement>): void {
  if (next && !popover.contains(next) && next.getAttribute('popovertarget') !== popover.id)
    closePopover(popover);
}

export function closePopover(inside: Element): void {
  inside.closest<HTMLElement>(':popover-open')?.hidePopover();
}

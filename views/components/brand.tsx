import type { ReactElement } from 'react';
import { useOffer, useShell } from '../shell.js';
import { Picture } from './picture.js';

export function Brand({ href = '/' }: { href?: string }): ReactElement {
  const { club } = useOffer();
  return (
    <a className="brand" href={href} translate="no">
      <Picture picture={useShell().logo} alt="" sizes="52px" />
      <span>{club.name}</span>
    </a>
  );
}

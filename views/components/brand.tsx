import type { ReactElement } from 'react';
import { club } from '../../src/club/club.js';
import { useShell } from '../shell.js';
import { Picture } from './picture.js';

export function Brand({ href = '/' }: { href?: string }): ReactElement {
  return (
    <a className="brand" href={href} translate="no">
      <Picture picture={useShell().logo} alt="" sizes="52px" />
      {club.name}
    </a>
  );
}

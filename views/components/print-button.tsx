import Printer from 'lucide-react/icons/printer';
import type { ReactElement } from 'react';

/** With scripts off, the browser's own Print gives the same sheet. */
export function PrintButton(): ReactElement {
  return (
    <button type="button" className="button button--quiet needs-script" onClick={() => print()}>
      <Printer size={20} /> Print
    </button>
  );
}

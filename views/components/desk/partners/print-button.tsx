import type { ReactElement } from 'react';

export function PrintButton(): ReactElement {
  return (
    <button type="button" className="button needs-script" onClick={() => print()}>
      Print
    </button>
  );
}

import type { ReactElement } from 'react';

export interface QrShape {
  size: number;
  path: string;
}

/** Draws what `qrCode()` made on the server. The page's sheet must import `styles/qr-code.css`. */
export function QrCode({ qr, label }: { qr: QrShape; label: string }): ReactElement {
  return (
    <svg className="qr-code" viewBox={`0 0 ${qr.size} ${qr.size}`} role="img" aria-label={label}>
      <path d={qr.path} />
    </svg>
  );
}

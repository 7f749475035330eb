import type { ReactElement } from 'react';

/** Text in which no line breaks inside a time, such as "8:00 AM". */
export function WholeTimes({ text }: { text: string }): ReactElement {
  return (
    <>
      {text.split(/(\d+:\d\d [AP]M)/).map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <span key={index} className="unbroken">
            {part}
          </span>
        ),
      )}
    </>
  );
}

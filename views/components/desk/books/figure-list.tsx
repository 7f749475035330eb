import type { ReactElement } from 'react';
import {
  amountInWords,
  figures,
  pathOfLines,
  type BookMonth,
  type Figure,
} from '../../../../src/club/books.js';

/** Some of a month's figures, each with its meaning, and leading to its rows. */
export function FigureList({ shown, only }: { shown: BookMonth; only: Figure[] }): ReactElement {
  return (
    <ul className="figures">
      {only.map((figure) => {
        const [name, meaning] = figures[figure];
        const { cents, unknown } = shown[figure];
        return (
          <li key={figure}>
            <a href={pathOfLines(shown.month, figure)}>
              <span>
                <b>{name}</b> <small>{meaning}</small>
              </span>{' '}
              <span>
                <strong>{amountInWords(unknown > 0 ? null : cents)}</strong>{' '}
                {unknown > 0 && cents !== 0 && <small>{amountInWords(cents)} is known</small>}
              </span>
            </a>
          </li>
        );
      })}
    </ul>
  );
}

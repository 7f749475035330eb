import type { ReactElement } from 'react';
import type { Picture as BuiltPicture } from '../../src/club/picture.js';

interface Props {
  picture: BuiltPicture;
  alt: string;
  /** How wide it is shown, by which a browser picks among a photograph's sizes. */
  sizes: string;
  /** `high` for the first screen's main picture, and `low` for what can wait until it is near. */
  priority?: 'high' | 'low';
}

export function Picture({ picture: { sources, ...image }, alt, sizes, priority }: Props): ReactElement {
  return (
    <picture>
      {sources.map((source) => (
        <source key={source.type} {...source} sizes={sizes} />
      ))}
      <img {...image} alt={alt} fetchPriority={priority} loading={priority === 'low' ? 'lazy' : undefined} />
    </picture>
  );
}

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

export function Picture({ picture, alt, sizes, priority }: Props): ReactElement {
  const { sources, src, width, height } = picture;
  return (
    <picture>
      {sources.map(({ type, srcSet }) => (
        <source key={type} type={type} srcSet={srcSet} sizes={sizes} />
      ))}
      <img
        src={src}
        width={width}
        height={height}
        alt={alt}
        fetchPriority={priority}
        loading={priority === 'low' ? 'lazy' : undefined}
      />
    </picture>
  );
}

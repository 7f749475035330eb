import type { ReactElement } from 'react';
import { galleryCategories, type GalleryCategory } from '../../src/club/gallery.js';

export type CategoryChoice = GalleryCategory | 'all';

const choices = Object.entries({ all: 'All', ...galleryCategories }) as [CategoryChoice, string][];

interface Props {
  chosen: CategoryChoice;
  onChoose: (choice: CategoryChoice) => void;
}

export function CategoryFilter({ chosen, onChoose }: Props): ReactElement {
  return (
    <div className="gallery__filters needs-script" role="group" aria-label="Kinds of places">
      {choices.map(([choice, label]) => (
        <button key={choice} type="button" aria-pressed={choice === chosen} onClick={() => onChoose(choice)}>
          {label}
        </button>
      ))}
    </div>
  );
}

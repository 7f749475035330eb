import Pause from 'lucide-react/icons/pause';
import Play from 'lucide-react/icons/play';
import { useEffect, useState, useSyncExternalStore, type ReactElement } from 'react';
import type { Pictured } from '../../../src/club/picture.js';
import type { Slide } from '../../../src/club/slides.js';
import { Picture } from '../picture.js';

const ADVANCE_MS = 4000;
const REDUCED_MOTION = '(prefers-reduced-motion: reduce)';

function onMotionPreference(notify: () => void): () => void {
  const query = matchMedia(REDUCED_MOTION);
  query.addEventListener('change', notify);
  return () => query.removeEventListener('change', notify);
}

export function Slideshow({ slides }: { slides: Pictured<Slide>[] }): ReactElement {
  const [current, setCurrent] = useState(0);
  const [chosenToPlay, setChosenToPlay] = useState<boolean>();
  /** How many pictures are in the page. Only the first is there at once, so the rest don't compete with it. */
  const [fetched, setFetched] = useState(1);
  const reducedMotion = useSyncExternalStore(
    onMotionPreference,
    () => matchMedia(REDUCED_MOTION).matches,
    () => false,
  );
  const playing = chosenToPlay ?? !reducedMotion;
  const next = (current + 1) % slides.length;

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => setCurrent(next), ADVANCE_MS);
    return () => clearTimeout(timer);
  }, [playing, next]);

  useEffect(() => {
    const timer = setTimeout(() => setFetched((count) => Math.max(count, next + 1)), ADVANCE_MS / 2);
    return () => clearTimeout(timer);
  }, [next]);

  return (
    <section
      className="slideshow on-dark"
      aria-roledescription="carousel"
      aria-label="Scenes of Portland"
      onPointerEnter={() => setFetched(slides.length)}
      onFocus={({ target, currentTarget, relatedTarget }) => {
        if (target.matches(':focus-visible') && !currentTarget.contains(relatedTarget))
          setChosenToPlay(false);
      }}
    >
      <div className="slideshow__slides ticket__body">
        {slides.map(({ picture, alt }, index) => (
          <div key={index} className="slideshow__slide" aria-hidden={index !== current}>
            {(index < fetched || index === current) && (
              <Picture
                picture={picture}
                alt={alt}
                sizes="(min-width: 60rem) 44rem, 100vw"
                priority={index === 0 ? 'high' : 'low'}
              />
            )}
          </div>
        ))}
      </div>
      <div className="slideshow__stub ticket__stub">
        <p aria-live={playing ? 'off' : 'polite'}>{slides[current]?.caption}</p>
        <button
          type="button"
          className="slideshow__pause icon-button needs-script"
          aria-label={playing ? 'Pause slideshow' : 'Play slideshow'}
          onClick={() => setChosenToPlay(!playing)}
        >
          {playing ? <Pause size={16} /> : <Play size={16} />}
        </button>
        {slides.map(({ caption }, index) => (
          <button
            key={index}
            type="button"
            className="slideshow__dot needs-script"
            aria-label={`Show ${caption}`}
            aria-current={index === current}
            onClick={() => setCurrent(index)}
          />
        ))}
      </div>
    </section>
  );
}

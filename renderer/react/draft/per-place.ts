import { kept } from '#foundation/memo.ts';
import type { Place } from '../../engine/places.ts';

/** Makes one of something for each place, on first use. */
export function perPlace<Made>(make: (place: Place) => Made): (place: Place) => Made {
  const made = new Map<string, Made>();
  return (place) => kept(made, place.path, () => make(place));
}

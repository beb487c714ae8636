import type { Place } from '../../engine/places.ts';

/** Makes one of something for each place, on first use. */
export function perPlace<Made>(make: (place: Place) => Made): (place: Place) => Made {
  const made = new Map<string, Made>();
  return (place) => {
    const found = made.get(place.path) ?? make(place);
    made.set(place.path, found);
    return found;
  };
}

import { sampleStreets, type SampleStreet } from './samples.ts';

export interface Premises {
  company?: string;
  department?: string;
  lines: string[];
  city: string;
  postalCode: string;
}

/** An address, which has premises, or a container, which has contents. */
export interface Place {
  id: string;
  type: 'Address' | 'Postcode' | 'BuildingName';
  text: string;
  description: string;
  premises?: Premises;
  contents: Place[];
}

const postcodes = sampleStreets.map(postcodePlace);
const everyPlace = postcodes.flatMap(withContents);

export function placeById(id: string): Place | undefined {
  return everyPlace.find((place) => place.id === id);
}

/** A postcode or a street gives containers. Anything more exact gives addresses. */
export function searchPlaces(text: string): Place[] {
  const typed = wordsOf(text);
  if (typed.length === 0) return [];

  const byPostcode = postcodes.filter((place) => compact(place.text).startsWith(compact(text)));
  const byStreet = postcodes.filter((place) =>
    hasWords(place.description.replace(/ - .*/, ''), typed),
  );
  const addresses = everyPlace.filter(
    (place) => place.premises && hasWords(`${place.text} ${place.description}`, typed),
  );
  return [byPostcode, byStreet].find((places) => places.length > 0) ?? addresses;
}

export function compact(text: string): string {
  return wordsOf(text).join('');
}

function postcodePlace({ postalCode, street, city, houses, block, office }: SampleStreet): Place {
  const key = compact(postalCode);
  const description = `${city}, ${postalCode}`;

  function address(id: string, at: Omit<Premises, 'city' | 'postalCode'>): Place {
    const text = [at.company, at.department, ...at.lines].filter(Boolean).join(', ');
    const premises = { ...at, city, postalCode };
    return {
      id: `GB|RM|A|${key}-${id}`,
      type: 'Address',
      text,
      description,
      premises,
      contents: [],
    };
  }

  const contents = houses.map((house) => address(`${house}`, { lines: [`${house} ${street}`] }));
  if (office) {
    const { number, ...names } = office;
    contents.push(address(`${number}`, { ...names, lines: [`${number} ${street}`] }));
  }
  if (block) {
    const flats = Array.from({ length: block.flats }, (_, at) =>
      address(`F${at + 1}`, { lines: [`Flat ${at + 1}`, block.name, street] }),
    );
    contents.push(
      container('BuildingName', `${key}-BLOCK`, `${block.name}, ${street}`, description, flats),
    );
  }
  return container('Postcode', key, postalCode, `${street}, ${city}`, contents);
}

function container(
  type: Place['type'],
  key: string,
  text: string,
  where: string,
  contents: Place[],
): Place {
  const count = contents.flatMap(withContents).filter((place) => place.premises).length;
  return {
    id: `GB|RM|ENG|${key}`,
    type,
    text,
    description: `${where} - ${count} Addresses`,
    contents,
  };
}

function withContents(place: Place): Place[] {
  return [place, ...place.contents.flatMap(withContents)];
}

function hasWords(text: string, typed: string[]): boolean {
  const words = wordsOf(text);
  return typed.every((start) => words.some((word) => word.startsWith(start)));
}

function wordsOf(text: string): string[] {
  return (
    text
      .toUpperCase()
      .replace(/['’]/g, '')
      .match(/[A-Z0-9]+/g) ?? []
  );
}

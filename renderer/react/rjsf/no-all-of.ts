/** The build puts this in place of RJSF's schema merger. */
export default function shallowAllOfMerge(): never {
  throw new Error('An outline has no allOf: conditions belong to the engine.');
}

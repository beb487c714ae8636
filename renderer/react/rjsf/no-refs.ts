function refuse(): never {
  throw new Error('An outline has no $id or $ref to resolve.');
}

/** The build puts this in place of fast-uri, with which RJSF follows references. */
export default { equal: refuse, resolve: refuse };

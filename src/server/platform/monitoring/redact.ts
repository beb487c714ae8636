const hidden = '[hidden]';

/** Tokens and personal data that have a shape. Each run is bounded, so long text stays quick. */
const shapes = [
  // Whatever an error quotes, which is the only way to catch a name.
  /"[^"\n]{0,500}"/g,
  // A query or a fragment, and the account in an address.
  /[?#][\w.-]{1,50}=[^\s)]*/g,
  /(?<=\/\/)[^\s/@]{1,200}(?=@)/g,
  // An e-mail address.
  /[^\s@/<(]{1,64}(@|%40)[^\s@/>)]{1,255}/g,
  // A token or a key. Record ids, which are UUIDs, are shorter.
  /\beyJ[\w.-]+|\b(sk|rk|whsec)_\w+|[\w-]{40,}/g,
  // A postcode, a registration, a date and a telephone or card number.
  /\b[A-Z]{1,2}\d[A-Z\d]?( |%20)?\d[A-Z]{2}\b/gi,
  /\b[A-Z]{2}\d\d( |%20)?[A-Z]{3}\b/gi,
  /\b(\d{4}-\d\d-\d\d|\d\d?\/\d\d?\/\d{4})\b/g,
  /(?<![\w-])\+?\d( ?\d){9,18}(?![\w-])/g,
];

/** For text that we did not write, on its way to the log. */
export function redact(text: string): string {
  return shapes.reduce((rest, shape) => rest.replace(shape, hidden), text);
}

import { brand, inputs, testEachFault } from '#tests/config/plant-faults.ts';

const book = (keys) => brand(`"retrieve": { "backBooks": [{ "id": "renewals", ${keys} }] }`);
const another = '"id": "fleet", "scheme": "subscription", "form": "retrieve"';

testEachFault([
  ['unknown-scheme', 'brand.json', book('"scheme": »"subscriptin"'), 'mean "subscription"?'],
  ['unknown-section', 'brand.json', book('"form": »"retreive"'), 'mean "retrieve"?'],
  ['unknown-input', 'brand.json', book('"form": »"save-quote"'), 'must ask for externalReference'],
  [
    'unknown-input',
    'brand.json',
    book('"columns": { "lastNme": »["Surname"] }'),
    'mean "lastName"?',
  ],
  [
    'duplicate-name',
    'brand.json',
    book('"columns": { "lastName": »["town"] }'),
    'for "address.city"',
  ],
  [
    'duplicate-url-name',
    'brand.json',
    brand(`"retrieve": { "backBooks": [{ ${another}, "route": »"renewal" }] }`),
    'the same "route"',
  ],
  [
    'wrong-widget',
    'forms/retrieve.json',
    inputs('{ "name": "postalCode", "type": »"text" }'),
    'needs "postcode"',
  ],
]);

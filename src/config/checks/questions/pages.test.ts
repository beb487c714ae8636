import { asking, car, inputs, testEachFault } from '#tests/config/plant-faults.ts';

testEachFault([
  ['invalid-page', car, asking('"type": "text", "page": »"check"'), 'cannot be called "check"'],
  [
    'invalid-page',
    car,
    inputs('{ "name": "vrn", "page": »"plate" }', '{ "name": "vehicle", "page": "model" }'),
    'must share a page',
  ],
  [
    'invalid-page',
    car,
    inputs(
      '{ "name": "usage", "page": "use" }',
      '{ "name": "keptAtHomeOvernight", "page": »"vrn" }',
    ),
    'next to each other',
  ],
  ['invalid-page', 'forms/account-setup.json', '{ »"onePerPage": true }', 'always one page'],
]);

import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { packagePath } from '#config/package-root.ts';
import { visitAt } from '#server/platform/http/visit.ts';
import { loadBook } from '#server/quotes/back-books/load-book.ts';
import { formatRemarks } from '#server/quotes/back-books/remarks.ts';
import { proposals } from '#server/quotes/proposals/tables.ts';
import { textCell, workbook } from '../../config/workbook.ts';
import { apiClient, changesFor, person, readExample } from '../../support/api-client.ts';
import { readDocument, textOf } from '../../support/documents.ts';
import { buy } from '../../support/purchase.ts';
import { defaultNow, startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
beforeEach(async () => void (server = await startTestServer()));
afterEach(() => server.close());

const sample = readFileSync(packagePath('docs/samples/back-book.csv'), 'utf8');
const sian = { externalReference: 'hr 204817', dateOfBirth: '1988-07-14', postalCode: 'm11ae' };
const idris = { externalReference: 'HR-204819', dateOfBirth: '1970-01-15', postalCode: 'CF10 1EP' };

async function load(file: string | Buffer) {
  const brand = server.services.brands.forHost('');
  const loading = {
    visit: visitAt(brand, new Date(defaultNow)),
    book: brand.settings.retrieve.backBooks![0],
    product: brand.products.get('subscription')!,
  };
  const { counts, remarks } = await loadBook(server.db, loading, Buffer.from(file));
  return { counts, said: formatRemarks('f', remarks).split('\n').filter(Boolean) };
}

const retrieve = (details) =>
  server.anyone.post('/api/session/back-book', { ...details, backBookId: 'renewals' });

async function open(details) {
  const { accessToken, proposalCode } = (await retrieve(details)).body;
  const client = apiClient(server.url, accessToken);
  const path = `/api/proposals/${proposalCode}`;
  const { body } = await client.get(path);
  return {
    client,
    path,
    body,
    you: body.quote.insuredProfiles[0].data,
    car: body.quote.insuredAssets[0].data,
  };
}

test('a row becomes a proposal with its answers filled in, for its customer to finish', async () => {
  expect(await load(sample)).toEqual({ counts: { added: 4, updated: 0, unchanged: 0 }, said: [] });
  const { client, path, body, you, car } = await open(sian);
  expect(body).toMatchObject({ externalReference: 'HR-204817', status: 'INSUFFICIENT_ACCURACY' });
  expect(you).toMatchObject({
    firstName: 'Siân',
    dateOfBirth: '1988-07-14',
    email: 'sian@example.com',
    address: { line1: '12 Fennel Row', city: 'Manchester', postalCode: 'M1 1AE' },
  });
  expect(car).toMatchObject({ vrn: 'AB12CDE', annualMileage: 8000 });
  const finished = await client.patch(path, {
    applyRating: true,
    changes: changesFor(readExample().answers),
  });
  expect(finished.body.status).toBe('QUOTE');
});

test("the statement of facts does not pass a row's answers off as the customer's own", async () => {
  await load(sample);
  const { client, path, body } = await open(sian);
  await client.patch(path, { applyRating: true, changes: changesFor(readExample().answers) });
  const { policyId } = await buy(client, { path, code: body.proposalCode });
  const owner = await server.user('sam.tarrow@example.com');
  expect(textOf(await readDocument(owner, policyId, 'statement-of-facts'))).toMatch(
    /Your car From our records .* Has the car been modified\? [^?]* No Given by you/,
  );
});

test('a lone postcode is no answer, and retrieves until the customer gives an address', async () => {
  await load(sample);
  const { client, path, you } = await open(idris);
  expect(you.address).toBeUndefined();
  expect((await client.post(`${path}/retain`, { email: 'idris@example.com' })).status).toBe(204);
  await client.patch(path, {
    changes: [person('address', { line1: '3 Mill Lane', postalCode: 'LS1 4AP' })],
  });
  expect((await retrieve(idris)).status).toBe(401);
  expect((await retrieve({ ...idris, postalCode: 'LS1 4AP' })).status).toBe(200);
});

test('a workbook, with its own dates, codes and pounds, is the same as the clean file', async () => {
  const headings = ['Ref', 'DOB', 'Postcode', 'annualMileage', 'modifications', 'voluntaryExcess'];
  await load(`${headings.join()}\n007,1988-07-14,M1 1AE,8000,no,100`);
  const cells = [
    '<c s="2"><v>7</v></c><c s="1"><v>32338</v></c>',
    textCell('M1 1AE'),
    '<c><v>8000</v></c><c t="b"><v>0</v></c><c s="3"><v>100</v></c>',
  ];
  const rows = [headings.map(textCell), cells].map((row) => `<row>${row.join('')}</row>`);
  const sheet = `<worksheet><sheetData>${rows.join('')}</sheetData></worksheet>`;
  expect(await load(workbook([['name="Book"', sheet]]))).toEqual({
    counts: { added: 0, updated: 0, unchanged: 1 },
    said: [],
  });
});

test('a file as a spreadsheet saves it is the same as the clean one', async () => {
  await load(
    'externalReference,dateOfBirth,postalCode,firstName,modifications\n007,1988-07-14,M1 1AE,Siân,false',
  );
  const saved = [
    'Renewals for January;;;;',
    '',
    ' POLICY NO ;D.O.B.;Post code;FIRST NAME;Modifications;Last premium',
    ';;;;',
    '="007";14-Jul-88 00:00;m1 1ae;Siân;No;£412,50',
  ].join('\r\n');
  const files = [
    `\ufeff${saved}`,
    Buffer.from(saved, 'latin1'),
    Buffer.from(`\ufeff${saved}`, 'utf16le'),
  ];
  for (const file of files) {
    expect(await load(file)).toEqual({ counts: { added: 0, updated: 0, unchanged: 1 }, said: [] });
  }
});

test('choices are read by value or by label, and an answer that is not asked for is named', async () => {
  const { said } = await load(
    'ref,dob,postcode,maritalStatus,employmentStatus,usageStartYearMonth,noClaimsDiscount,noClaimsDiscountType,Broker\n' +
      'HR204817,14/07/1988,M1 1AE,married,Employed full time,Mar-21,0,Private,Pell & Co',
  );
  expect(said).toEqual([
    'f:1  warning  The column "Broker" fills no question, so it is left out.',
    expect.stringContaining('f:2  warning  noClaimsDiscountType is "Private".'),
  ]);
  const { you, car } = await open(sian);
  expect(you).toMatchObject({ maritalStatus: 'Married', employmentStatus: 'FT' });
  expect(car.usageStartYearMonth).toBe('2021-03');
});

test('a number with an exponent is read only when it has all of its digits', async () => {
  const withMileage = (text) => load(sample.replace(',8000', `,${text}`));
  expect((await withMileage('8.2E+03')).said).toEqual([expect.stringContaining('has rounded')]);
  await withMileage('8.250E+03');
  expect((await open(sian)).car.annualMileage).toBe(8250);
});

test('every fault is named with its line and value in one run, and nothing is loaded', async () => {
  const { counts, said } = await load(
    [
      'Reference,DOB,Postcode,Email,Town,Frist name',
      'A-1,14/07/1988,M1 1AE,,',
      'A2,14/07/05,M1 1AE,,',
      'A3,07/14/1988,M1 1AE,,',
      'a 1,14/07/1988,M1 1AE,,',
      '1.2E+11,14/07/1988,M1 1AE,,',
      'A6,31/02/1988,M1,sam@,',
      ',,M1 1AE,sam@example.com,',
      'A8,14/07/2088,M1 1AE,,Leeds',
      'Total,,,8,',
    ].join('\n'),
  );
  expect(said).toEqual(
    [
      '1  error  The column "Frist name" is not known. Did you mean "firstName"?',
      '3  error  dateOfBirth is "14/07/05". This could be 1905-07-14 or 2005-07-14.',
      '4  error  dateOfBirth is "07/14/1988". This is in US order',
      '5  error  externalReference is "a 1". Line 2 has the same reference.',
      '6  error  externalReference is "1.2E+11". A spreadsheet has rounded',
      '7  error  dateOfBirth is "31/02/1988". There is no such date.',
      '7  error  postalCode is "M1". Invalid postal code.',
      '7  error  Email is "sam@". Please enter a valid email address.',
      '8  error  externalReference is empty.',
      '8  error  dateOfBirth is empty.',
      '9  error  dateOfBirth is "14/07/2088". Sorry, this can\'t be in the future.',
      '9  error  address.line1 is empty. Please enter the first line of the address.',
      '10  error  The row that starts "Total" has no date of birth or postcode.',
    ].map((words) => expect.stringContaining(`f:${words}`)),
  );
  expect(counts).toBeUndefined();
  expect(await server.db.$count(proposals)).toBe(0);
});

test.each([
  ['Reference,Postcode\nA1,M1 1AE', 'lacks "dateOfBirth"'],
  ['Reference,DOB,Postcode\n', 'a header but no rows'],
  ['Reference,Policy number,DOB,Postcode\nA,B,1/1/1980,M1 1AE', '("Reference", "Policy number")'],
  ['Ref,DOB,Postcode,Town,City\nA,1/1/1980,M1 1AE,,', '"Town" and "City" both give address.city'],
])('refuses the header of %j', async (file, words) => {
  expect(await load(file)).toEqual({ counts: undefined, said: [expect.stringContaining(words)] });
});

test('loading again corrects a waiting row, and never undoes what a customer did', async () => {
  await load(sample);
  const edited = await open(sian);
  await edited.client.patch(edited.path, { changes: [person('firstName', 'Shan')] });
  const deleted = await open(idris);
  await deleted.client.delete(deleted.path);
  const before = await server.db.select().from(proposals);
  expect(await load(sample)).toEqual({ counts: { added: 0, updated: 0, unchanged: 4 }, said: [] });
  expect(await server.db.select().from(proposals)).toEqual(before);

  expect(await load(sample.replace('Siân', 'Sean').replace('1990-07-01', '1990-01-07'))).toEqual({
    counts: { added: 0, updated: 1, unchanged: 3 },
    said: [expect.stringContaining('f:2  warning  "HR-204817" has changed')],
  });
  expect((await open(sian)).you.firstName).toBe('Shan');
  const zoe = { externalReference: 'HR-204818', postalCode: 'LS1 4AP' };
  expect((await retrieve({ ...zoe, dateOfBirth: '1990-07-01' })).status).toBe(401);
  expect((await retrieve({ ...zoe, dateOfBirth: '1990-01-07' })).status).toBe(200);
});

test('a fault at the end of a long file undoes the rows before it', async () => {
  const rows = Array.from({ length: 210 }, (_, at) => `R${at},1988-07-14,M1 1AE\n`);
  const file = `Ref,DOB,Postcode\n${rows.join('')}`;
  expect(await load(`${file}r 0,1988-07-14,M1 1AE`)).toEqual({
    said: ['f:212  error  externalReference is "r 0". Line 2 has the same reference.'],
  });
  expect(await server.db.$count(proposals)).toBe(0);
  expect((await load(file)).counts).toEqual({ added: 210, updated: 0, unchanged: 0 });
});

test('two loads at once add each row once', async () => {
  const loads = await Promise.all([load(sample), load(sample)]);
  expect(loads.map(({ counts }) => counts!.added).sort((a, b) => a - b)).toEqual([0, 4]);
});

import { afterEach, expect, test } from 'vitest';
import { disclosureRecords } from '#server/policies/documents/tables.ts';
import { apiClient, car, pricedProposal } from '../../support/api-client.ts';
import type { ConfigEdits } from '../../support/config-folder.ts';
import { readDocument, textOf } from '../../support/documents.ts';
import { buy } from '../../support/purchase.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
afterEach(() => server.close());

const email = 'sam.tarrow@example.com';

/** Sam answers as a visitor, and the server may then be restarted under other configurations. */
async function answering(config?: ConfigEdits) {
  server = await startTestServer({ config });
  const { token } = await server.visitor();
  const sam = () => apiClient(server.url, token);
  const proposal = await pricedProposal(sam(), undefined, 'young-driver');
  return {
    hash: proposal.first.configHash,
    change: (...changes) => sam().patch(proposal.path, { changes }),
    async restart(next: ConfigEdits) {
      await server.close();
      server = await startTestServer({ config: next, keepData: true });
      return (await sam().get(proposal.path)).body.configHash;
    },
    async buy() {
      const { policyId } = await buy(sam(), proposal);
      const owner = await server.user(email);
      const { body: record } = await owner.get(`/api/policies/${policyId}/disclosures`);
      const read = async (id) => textOf(await readDocument(owner, policyId, id));
      const find = (path, profileCode?) =>
        record.find((answer) => answer.path === path && answer.profileCode === profileCode);
      return { record, find, read, statement: await read('statement-of-facts') };
    },
  };
}

test('the record holds drivers, loop entries, the checklist shown and the terms', async () => {
  const sam = await answering();
  const { find, record, statement } = await sam.buy();
  expect(find('annualMileage')).toEqual({
    formId: 'your-car',
    formTitle: 'Your car',
    path: 'annualMileage',
    label: 'How far is the car driven in a year?',
    hint: 'Count every driver.',
    value: 8000,
    text: '8,000 miles',
    configHash: sam.hash,
    language: 'en',
    entered: {
      at: expect.stringMatching(/^2026-12-01T12:0/),
      by: expect.any(String),
      role: 'VISITOR',
    },
    shownToCustomer: true,
  });
  expect(find('occupation').hint).toBe('Type at least 3 letters, then choose the closest match.');
  expect(find('maritalStatus', 'p1')).toMatchObject({ label: "What's their marital status?" });
  expect(find('drivingLicence.convictions.0.fineAmount')).toMatchObject({
    heading: 'conviction 1',
    text: '£100',
  });
  expect(find('eligibilityConfirmed').criteria).toContain('Your car is a Volvo');
  expect(record.at(-1)).toMatchObject({ path: 'termsAndConditions', value: true });
  expect(record.filter(({ entered }) => !entered)).toEqual([]);
  expect(statement).toMatch(/Additional drivers: Robin Tarrow .* related to you\? Son or daughter/);
  expect(statement).toContain('Conviction 1');
});

test('a question reworded between answering and buying keeps the words that were shown', async () => {
  const sam = await answering();
  const later = await sam.restart({
    'halden/wording/en/sections/your-car.json': {
      questions: {
        annualMileage: { label: 'Miles a year?' },
        purchaseType: { label: 'New or used?', options: { ApprovedUsed: 'Certified' } },
      },
    },
  });
  await sam.change(car('annualMileage', 9000), car('purchaseType', 'ApprovedUsed'));
  const { find, statement } = await sam.buy();
  expect(find('annualMileage')).toMatchObject({ label: 'Miles a year?', configHash: later });
  expect(find('purchaseType')).toMatchObject({
    label: 'Did you get it new or used?',
    text: 'Approved used',
    configHash: sam.hash,
  });
  expect(statement).toContain('Did you get it new or used? Approved used');
  expect(statement).not.toContain('Certified');
});

test('an answer is traced through two renames and a move, and inside a loop', async () => {
  const sam = await answering();
  const renamed = (name: string, was: string): ConfigEdits => ({
    'halden/sections/your-car.json': { inputs: [{ name: 'purchaseType', remove: true }] },
    'halden/sections/your-cover.json': {
      inputs: [{ name, type: 'choice', schema: { enum: ['ApprovedUsed'] }, renamedFrom: [was] }],
    },
    'halden/wording/en/sections/your-cover.json': {
      questions: { [name]: { label: name, options: { ApprovedUsed: 'Certified' } } },
    },
    'halden/sections/about-you.json': {
      inputs: [
        {
          name: 'vehicleClaimsHistory',
          inputs: [
            { name: 'ncdAffected', remove: true },
            { name: 'lostYears', type: 'yesNo', renamedFrom: ['ncdAffected'] },
          ],
        },
      ],
    },
    'uk-motor/product.json': ({ renewal }) => {
      for (const type of renewal.claims.types) {
        const { ncdAffected: lostYears, ...answers } = type.answers;
        type.answers = { ...answers, lostYears };
      }
    },
    'halden/wording/en/sections/about-you.json': {
      questions: { 'vehicleClaimsHistory.lostYears': { label: 'Lost any years?' } },
    },
  });
  await sam.restart(renamed('condition', 'purchaseType'));
  await sam.restart(renamed('provenance', 'condition'));
  const { find } = await sam.buy();
  expect(find('provenance')).toMatchObject({
    formId: 'your-cover',
    label: 'Did you get it new or used?',
    configHash: sam.hash,
  });
  expect(find('vehicleClaimsHistory.0.lostYears')).toMatchObject({
    label: 'Did it affect the no-claims discount?',
    configHash: sam.hash,
  });
});

test("an answer that only admins see is recorded, but is not in the customer's copy", async () => {
  const sam = await answering();
  await sam.restart({
    'halden/sections/your-car.json': {
      inputs: [{ name: 'purchaseType', conditional: { admin: true } }],
    },
  });
  const { find, statement } = await sam.buy();
  expect(find('purchaseType')).toBeUndefined();
  expect(statement).not.toContain('new or used');
  const [{ answers }] = await server.db.select().from(disclosureRecords);
  expect(answers.find(({ path }) => path === 'purchaseType')).toMatchObject({
    value: 'ApprovedUsed',
    shownToCustomer: false,
  });
});

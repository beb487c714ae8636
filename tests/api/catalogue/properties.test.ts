// Seeded random answers to the shipped questions, mostly sound and sometimes not.
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { changesFromForm } from '#domain/proposal/changes/form-changes.ts';
import { fieldPath } from '#domain/proposal/changes/refusals.ts';
import { disclosureOf, toSectionAnswers } from '#domain/proposal/state/disclosure.ts';
import { problemsUnder, validAnswers } from '#renderer/engine/collect.ts';
import { evaluate } from '#renderer/engine/evaluate.ts';
import { formPlace } from '#renderer/engine/places.ts';
import { buildQuestionnaire } from '#renderer/engine/questionnaire.ts';
import { linkValidators } from '#renderer/engine/schemas/link-validators.ts';
import { leavesOf } from '#renderer/widgets/cascading-choice/definition.ts';
import cases from '../../fixtures/typed-inputs.json';
import { car, pricedProposal, priceOf, type ApiClient } from '../../support/api-client.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
let sam: ApiClient;
let product;
let browser;
let found;

const adminOnly = {
  name: 'staffLoading',
  type: 'yesNo',
  conditional: { all: [{ admin: true }, { input: 'modifications', equals: false }] },
};
const config = {
  'halden/sections/your-car.json': (section) => section.inputs.push(adminOnly),
  'halden/wording/en/sections/your-car.json': { questions: { staffLoading: { label: 'Loading' } } },
};

beforeAll(async () => {
  server = await startTestServer({ config });
  sam = await server.visitor();
  const get = async (path) => (await sam.get(path)).body;
  product = await get('/api/products/subscription');
  const script = `data:text/javascript,${encodeURIComponent(await get(product.validatorsUrl))}`;
  const viewer = { anonymous: true, admin: false, permissions: [] };
  // Built from nothing but what a browser is sent.
  browser = {
    questionnaire: buildQuestionnaire(product),
    validators: linkValidators(await import(script)),
    context: {
      today: '2026-12-01',
      timeZone: 'Europe/London',
      features: {},
      scheme: 'subscription',
      policy: false,
      viewer,
    },
  };
  found = {
    vehicle: (await get('/api/lookup/vehicles/vehicles?year=2023&make=Volvo&model=XC40')).map(
      (specification) => ({ specification }),
    ),
    occupation: await get('/api/lookup/data/occupation?searchTerm=dri'),
    industry: await get('/api/lookup/data/industry?searchTerm=con'),
    conviction: await get('/api/lookup/data/conviction?searchTerm=SP'),
  };
});
afterAll(() => server.close());

const typedAs = (kind) =>
  fc.constantFrom(...cases.filter((each) => each.kind === kind).map(({ typed }) => typed));
const dates = [
  '1975-06-01',
  '2008-02-29',
  '2021-11-30',
  '2024-02-29',
  '2026-12-01',
  '2026-12-15',
  '2025-02-30',
];

function answersTo(input) {
  if (input.type === 'group') return allOf(input.inputs);
  if (input.type === 'loop') return fc.array(allOf(input.inputs), { maxLength: 2 });
  if (input.meta?.table) return fc.constantFrom(...found[input.meta.table]);
  return (
    {
      yesNo: () => fc.boolean(),
      checkbox: () => fc.boolean(),
      choice: () => fc.constantFrom(...input.schema.enum),
      cascadingChoice: () =>
        fc.constantFrom(...leavesOf(input.meta.choices), input.meta.choices.at(-1).id),
      number: () => fc.oneof(fc.integer({ min: 0, max: 12 }), typedAs('wholeNumber')),
      date: () => fc.constantFrom(...dates),
      startDate: () => fc.constantFrom(...dates),
      monthYear: () => fc.constantFrom('1899-01', '2020-05', '2027-01', '2027-02'),
      address: () =>
        fc.record({ line1: fc.constantFrom('1 High Street', ''), postalCode: typedAs('postcode') }),
      registration: () => typedAs('vrn'),
    }[input.type]?.() ?? typedAs(input.type)
  );
}

const allOf = (inputs) =>
  fc.record(
    Object.fromEntries(
      inputs.map((input) => [
        input.name,
        fc.option(answersTo(input), { nil: undefined, freq: 12 }),
      ]),
    ),
  );

const anyFilledSection = () =>
  fc
    .constantFrom(...product.sections.filter(({ repeat }) => !repeat))
    .chain((form) => fc.tuple(fc.constant(form), allOf(form.inputs)));

function inBrowser(proposal, form, typed) {
  const saved = toSectionAnswers(product.sections, disclosureOf(proposal.quote));
  const evaluation = evaluate(browser, { ...saved, [form.id]: typed });
  const place = formPlace(browser.questionnaire.forms.get(form.id));
  const errors = problemsUnder(evaluation, place).map(
    (problem) => `${fieldPath(problem)} ${problem.code}`,
  );
  return { errors, data: validAnswers(evaluation, place) ?? {} };
}

test('browser and server agree on any answers', async () => {
  const { first, code } = await pricedProposal(sam);
  await fc.assert(
    fc.asyncProperty(anyFilledSection(), async ([form, typed]) => {
      const { body } = await sam.post(`/api/form/validation/${form.id}`, {
        data: typed,
        proposalCode: code,
      });
      const errors = body.errors.map((error) => `${error.path} ${error.code}`);
      expect({ errors, data: body.data }).toEqual(inBrowser(first, form, typed));
    }),
    { seed: 2, numRuns: 300 },
  );
});

/** What the specification says must be absent, written out without the engine. */
function strayAnswers({ asset, policyholder: you, quote }) {
  const convictions = you.drivingLicence.convictions ?? [];
  return [
    !['FT', 'PT', 'SE'].includes(you.employmentStatus) && (you.occupation ?? you.industry),
    you.ukResidentSinceBirth && you.ukResidentYearMonth,
    !you.hasClaims && you.vehicleClaimsHistory,
    !you.drivingLicence.hasConvictions && you.drivingLicence.convictions,
    ...convictions.flatMap((c) => [
      !c.penaltyGiven && c.penaltyPoints,
      !c.fineGiven && c.fineAmount,
      !c.banGiven && c.banDuration,
    ]),
    asset.keptAtHomeOvernight && asset.overnightAddress,
    asset.noClaimsDiscount === 0 && asset.noClaimsDiscountType,
    asset.noClaimsDiscount < 4 && 'ncdProtection' in quote,
  ].filter(Boolean);
}

const branches = fc.record({
  employmentStatus: fc.constantFrom('FT', 'SE', 'RE', 'ED'),
  ukResidentSinceBirth: fc.boolean(),
  hasClaims: fc.boolean(),
  hasConvictions: fc.boolean(),
  penaltyGiven: fc.boolean(),
  banGiven: fc.boolean(),
  keptAtHomeOvernight: fc.boolean(),
  noClaimsDiscount: fc.integer({ min: 0, max: 9 }),
});

/** Takes the given branches, but answers the questions of every branch. */
function answerEverything(
  answers,
  { hasConvictions, penaltyGiven, banGiven, keptAtHomeOvernight, noClaimsDiscount, ...you },
) {
  const conviction = {
    code: 'SP30',
    convictionDate: '2025-06-01',
    penaltyGiven,
    penaltyPoints: 6,
    fineGiven: false,
    fineAmount: 100,
    banGiven,
    banDuration: 6,
  };
  const claim = { type: 'AccidentAtFault', date: '2025-06-01', ncdAffected: true };
  Object.assign(answers['about-you'], you, {
    occupation: 'DELIVERY-DRIVER',
    ukResidentYearMonth: '2001-01',
    vehicleClaimsHistory: [claim],
  });
  Object.assign(answers['about-you'].drivingLicence, { hasConvictions, convictions: [conviction] });
  Object.assign(answers['your-car'], {
    keptAtHomeOvernight,
    overnightAddress: { line1: '1 The Mall', postalCode: 'SW1A 1AA' },
  });
  Object.assign(answers['your-cover'], { noClaimsDiscount, ncdProtection: true });
}

test('an answer that does not apply is never stored or priced', async () => {
  await fc.assert(
    fc.asyncProperty(branches, async (taken) => {
      const { first } = await pricedProposal(sam, (answers) => answerEverything(answers, taken));
      expect(first.status).toBe('QUOTE');
      const stored = disclosureOf(first.quote);
      expect(strayAnswers(stored)).toEqual([]);
      const clean = await pricedProposal(sam, (answers) =>
        Object.assign(answers, toSectionAnswers(product.sections, stored)),
      );
      expect(priceOf(clean.first)).toBe(priceOf(first));
    }),
    { seed: 3, numRuns: 40 },
  );
});

test('an answer hidden from this viewer outlasts whatever they save', async () => {
  const proposal = await pricedProposal(sam);
  const inDatabase = (text) =>
    server.connection.executeSql(`${text} where proposal_code = $1`, [proposal.code]);
  await inDatabase(
    `update proposals set state = jsonb_set(state, '{disclosure,asset,staffLoading}', 'true')`,
  );
  const hidden = async () =>
    (await inDatabase(`select state #> '{disclosure,asset,staffLoading}' as answer from proposals`))
      .rows[0].answer;
  let saves = 0;
  await fc.assert(
    fc.asyncProperty(anyFilledSection(), async ([form, typed]) => {
      const { data } = inBrowser(proposal.first, form, typed);
      const changes = changesFromForm(form, { ...data, modifications: false });
      const { status, body } = await proposal.change(...changes);
      saves += status === 200 ? 1 : 0;
      expect(JSON.stringify(body)).not.toContain('staffLoading');
      expect(await hidden()).toBe(true);
    }),
    { seed: 4, numRuns: 80 },
  );
  expect(saves).toBeGreaterThan(40);
  await proposal.change(car('modifications', true));
  expect(await hidden()).toBeNull();
});

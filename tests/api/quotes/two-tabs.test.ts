import { afterAll, beforeAll, expect, test } from 'vitest';
import { changesFromForm, withPutBack } from '#domain/proposal/changes/form-changes.ts';
import { disclosureOf } from '#domain/proposal/state/disclosure.ts';
import { car, person, priceOf, pricedProposal, readExample } from '../../support/api-client.ts';
import { newDriver, policyholder } from '../../support/policy.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.close());

const over = (was: unknown, change) => ({ ...change, update: { ...change.update, was } });
const { lastName } = readExample().answers['about-you'];

test("an older tab's form sends only what was changed in it", async () => {
  const { first, change, read } = await pricedProposal(await server.visitor());
  const older = disclosureOf(first.quote);
  await change(person('firstName', 'Newer'));
  const inputs = ['firstName', 'lastName', 'address'].map((name) => ({ name, type: 'text' }));
  const form: any = { id: 'about-you', change: 'PROFILE_DISCLOSURE', inputs };
  const changes = changesFromForm(
    form,
    { ...older.policyholder, lastName: 'Older' },
    undefined,
    older,
  );
  expect(changes).toEqual([over(lastName, person('lastName', 'Older'))]);
  expect((await change(...changes)).status).toBe(200);
  expect((await read()).quote.insuredProfiles[0]).toMatchObject({
    firstName: 'Newer',
    lastName: 'Older',
  });
});

test('an answer that has changed since it was read is not replaced, and nothing else is saved', async () => {
  const { change, read } = await pricedProposal(await server.visitor());
  await change(over(lastName, person('lastName', 'First')));
  const before = await read();
  const late = await change(
    car('annualMileage', 9999),
    over(lastName, person('lastName', 'Second')),
  );
  expect(late).toMatchObject({
    status: 409,
    body: { code: 'changed-elsewhere', errors: [{ path: 'lastName', code: 'changedElsewhere' }] },
  });
  expect((await read()).revision).toBe(before.revision);
  expect((await change(over(null, person('lastName', 'Second')))).status).toBe(409);
  expect((await change(over(lastName, person('lastName', ' First ')))).status).toBe(200);
  expect((await change(person('lastName', 'Regardless'))).status).toBe(200);
});

test('an answer put back after a save whose reply was lost is not left as that save had it', async () => {
  const { change } = await pricedProposal(await server.visitor());
  const unanswered = [over(lastName, person('lastName', 'Slip'))];
  await change(...unanswered);
  expect((await change(...withPutBack([], unanswered))).body.code).toBe('changed-elsewhere');
});

test('of two saves at once over one answer, one is refused', async () => {
  const { change } = await pricedProposal(await server.visitor());
  const saves = ['One', 'Two'].map((name) => change(over(lastName, person('lastName', name))));
  expect((await Promise.all(saves)).map(({ status }) => status).sort((a, b) => a - b)).toEqual([
    200, 409,
  ]);
});

test('a change to a policy is held to what was read too', async () => {
  const policy = await policyholder(server.url);
  const { annualMileage } = readExample().answers['your-car'];
  await policy.change(car('annualMileage', annualMileage - 1));
  const late = await policy.adjust(over(annualMileage, car('annualMileage', 5000)));
  expect(late.body.code).toBe('changed-elsewhere');
  expect((await policy.adjust(over(annualMileage - 1, car('annualMileage', 5000)))).status).toBe(
    201,
  );
});

test('a new driver saved twice is one driver, at one price, even with a correction between', async () => {
  const { change } = await pricedProposal(await server.visitor());
  const save = async (draftId: string, firstName: string) => {
    const [add, ...answers] = newDriver({ firstName });
    return (await change({ ...add, draftId }, ...answers)).body;
  };
  const drivers = ({ quote }) =>
    quote.insuredProfiles.slice(1).map((one) => [one.draftId, one.firstName]);
  const once = await save('a', 'Alx');
  const twice = await save('a', 'Alex');
  expect(drivers(twice)).toEqual([['a', 'Alex']]);
  expect(priceOf(twice)).toBe(priceOf(once));
  expect(drivers(await save('b', 'Bo'))).toEqual([
    ['a', 'Alex'],
    ['b', 'Bo'],
  ]);
});

import { expect, test } from 'vitest';
import type { Form } from '#schemas/generated/config.ts';
import type { ProposalState } from '../state/proposal.ts';
import { mergeStates } from './merge.ts';

const sections: Form[] = [{ id: 'you', inputs: [{ name: 'claims', type: 'loop' }] }];

function merged(was: object, now: object, edited: object) {
  const state = (given: object): ProposalState => ({
    disclosure: { quote: {}, asset: {}, policyholder: {}, others: [], ...given },
    records: {},
    coverChoices: {},
    retiredProfiles: [],
  });
  return mergeStates(sections, { was: state(was), now: state(now), edited: state(edited) })
    .disclosure;
}

const driver = (profileCode: string, name: string) => ({ profileCode, data: { name } });

test("each side's answers are kept, and the policy's wins where both changed one", () => {
  const { asset } = merged(
    { asset: { miles: 1, value: 1, seats: 1 } },
    { asset: { miles: 2, value: 1, seats: 2 } },
    { asset: { miles: 1, value: 3, seats: 3 } },
  );
  expect(asset).toEqual({ miles: 2, value: 3, seats: 2 });
});

test('no entry that either side declared is lost', () => {
  const [was, now, edited] = [[1], [1, 2], [1, 3]].map((ids) => ({
    policyholder: { claims: ids.map((id) => ({ id })) },
  }));
  expect(merged(was, now, edited).policyholder.claims).toEqual([{ id: 1 }, { id: 2 }, { id: 3 }]);
});

test('a driver whom either side removed stays off, and two added under one code both stay', () => {
  const { others } = merged(
    { others: [driver('p1', 'Ann')] },
    { others: [driver('p1', 'Ann'), driver('p2', 'Bo')] },
    { others: [driver('p2', 'Cy')] },
  );
  expect(others).toEqual([driver('p2', 'Bo'), driver('p3', 'Cy')]);
});

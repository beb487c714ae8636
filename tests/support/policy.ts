import {
  apiClient,
  newUser,
  person,
  pricedProposal,
  readExample,
  type ApiClient,
} from './api-client.ts';
import { buy } from './purchase.ts';

/** A user with a policy bought through the real routes. `alter` may change the example's answers first. */
export async function policyholder(
  origin: string,
  alter?: (answers: any) => void,
  { email = 'sam.tarrow@example.com', example = 'standard' } = {},
) {
  const client: ApiClient = await newUser(origin, email);
  const proposal = await pricedProposal(
    client,
    (answers) => {
      delete answers['contact-details'];
      alter?.(answers);
    },
    example,
  );
  const { policyId, policyNumber } = await buy(client, proposal, 'CARD');
  return { ...policyCalls(apiClient(origin, client.token), policyId), email, policyNumber };
}

export function policyCalls(client: ApiClient, policyId: string) {
  const draw = (request: object) => client.post('/api/policyAdjustments', { policyId, ...request });
  const commit = ({ adjustmentId }: { adjustmentId: string }) =>
    client.post(`/api/policyAdjustments/${adjustmentId}/commit`);
  const adjust = (...changes: object[]) => draw({ adjustmentType: 'MTA', changes });
  return {
    client,
    policyId,
    draw,
    adjust,
    commit,
    cancel: (request: object = {}) => draw({ adjustmentType: 'CAN', reason: 'Other', ...request }),
    /** Draws a change up and confirms it. */
    change: async (...changes: object[]) => (await commit((await adjust(...changes)).body)).body,
    read: async () => (await client.get(`/api/policies/${policyId}`)).body,
  };
}

/** The changes that add a driver like the standard example's, but for these answers. */
export function newDriver(answers: object = {}) {
  const { address: _a, homeOwnership: _h, ...driver } = readExample().answers['about-you'];
  const given = Object.entries({ ...driver, relationshipToInsured: 'Other', ...answers });
  return [
    { changeType: 'ADD_PROFILE', profileCode: 'p1' },
    ...given.map(([path, value]) => person(path, value, 'p1')),
  ];
}

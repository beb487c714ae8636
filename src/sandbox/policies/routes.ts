import { join } from 'node:path';
import { readExample } from '#config/read-example.ts';
import type { SandboxUser } from '#schemas/generated/api.ts';
import { shape, type Api } from '#server/http/api.ts';
import { found } from '#server/http/problem.ts';
import { buyExample } from './buy-example.ts';
import { playCustomer } from './customer.ts';

export function policyRoutes(sandbox: Api, configFolder: string): void {
  sandbox.post(
    '/policies',
    { schema: { body: shape('NewSandboxPolicy'), response: { 200: shape('SandboxPolicy') } } },
    async ({ visit: { brand, today }, host, body }) => {
      const { email, example: name = 'standard', startDate = today } = body;
      const file = join(configFolder, brand.id, 'examples', `${name}.json`);
      const example = found((await readExample(file)).example, 'example');
      const product = found(brand.products.get(example.scheme), 'scheme');
      const user = await playCustomer(sandbox, host).call<SandboxUser>('POST', '/sandbox/users', {
        email,
      });
      const customer = playCustomer(sandbox, host, user.accessToken);
      const { policyId, policyNumber } = await buyExample(customer, product, example, startDate);
      return { policyId: found(policyId, 'policy'), policyNumber: found(policyNumber, 'policy') };
    },
  );
}

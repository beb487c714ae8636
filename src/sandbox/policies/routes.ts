import { found, shape, type Api } from '#server/platform/index.ts';
import { buyExample, openExample } from './buy-example.ts';
import { signUp } from './customer.ts';

export function policyRoutes(sandbox: Api, configFolder: string): void {
  sandbox.post(
    '/policies',
    { schema: { body: shape('NewSandboxPolicy'), response: { 200: shape('SandboxPolicy') } } },
    async ({ visit: { brand, today }, host, body }) => {
      const { email, example: name = 'standard', startDate: coverStart = today } = body;
      const { product, example } = await openExample(configFolder, brand, name);
      const { customer } = await signUp(sandbox, host, email);
      const { policyId, policyNumber } = await buyExample(customer, product, example, {
        coverStart,
      });
      return { policyId: found(policyId, 'policy'), policyNumber: found(policyNumber, 'policy') };
    },
  );
}

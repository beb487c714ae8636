import { listMethods } from '#server/money/index.ts';
import { listOf, shape, type Api, type Services } from '#server/platform/index.ts';
import { completeMandateFlow, startMandateFlow } from './direct-debit.ts';

const config = { access: 'session' } as const;

export function mandateRoutes(api: Api, services: Services): void {
  api.post(
    '/goCardless/flows',
    {
      config: { ...config, blockedForAdmins: true },
      schema: {
        summary: 'Start setting up a Direct Debit',
        body: shape('MandateFlowRequest'),
        response: { 200: shape('MandateFlow') },
      },
    },
    ({ caller, body }) => startMandateFlow(services, caller, body),
  );

  api.post(
    '/goCardless/mandates',
    {
      config: { ...config, blockedForAdmins: true },
      schema: {
        summary: 'Record the mandate that a flow led to',
        body: shape('MandateCompletion'),
        response: { 200: shape('PaymentMethod') },
      },
    },
    ({ caller, body }) => completeMandateFlow(services, caller, body.redirectFlowId),
  );

  api.get(
    '/goCardless/mandates',
    {
      config,
      schema: {
        summary: "The caller's mandates, newest first",
        response: { 200: listOf(shape('PaymentMethod')) },
      },
    },
    ({ caller }) => listMethods(services.db, caller, 'BACS_DEBIT'),
  );

  api.get(
    '/paymentMethods',
    {
      config,
      schema: {
        summary: "The caller's saved cards and mandates, newest first",
        response: { 200: listOf(shape('PaymentMethod')) },
      },
    },
    ({ caller }) => listMethods(services.db, caller),
  );
}

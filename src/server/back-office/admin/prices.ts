// How a quote, a policy or a change was priced. Each answer is a list, the earliest price first.
import { changingOn, type Judged } from '#domain/adjustment/rerate.ts';
import { permissions } from '#domain/permissions.ts';
import { tenureAfter } from '#domain/policy/joining.ts';
import { evaluateDisclosure } from '#domain/proposal/state/proposal.ts';
import { explainPrice } from '#domain/rating/staff-explanation.ts';
import { evaluateRenewal } from '#domain/renewal/next-term.ts';
import { dateAt } from '#foundation/zone.ts';
import type { PriceExplanation } from '#schemas/generated/api.ts';
import { openAdjustment } from '#server/adjustments/index.ts';
import type { Caller } from '#server/identity/index.ts';
import { listOf, shape, type Api, type Services } from '#server/platform/index.ts';
import { judgedVersions, onPolicy, openPolicy, type OpenPolicy } from '#server/policies/index.ts';
import { openProposal } from '#server/quotes/index.ts';

async function ofQuote(
  services: Services,
  caller: Caller,
  code: string,
): Promise<PriceExplanation[]> {
  const { product, row } = await openProposal(services, caller, code);
  const { state } = row;
  if (!state.rating || !state.pricedOn) return [];
  const evaluation = row.sourcePolicyId
    ? evaluateRenewal(product, state, state.pricedOn)
    : evaluateDisclosure(product, state.disclosure, { ...caller, today: state.pricedOn });
  return [explainPrice(product, state, evaluation, caller.language)];
}

function ofVersion(
  open: OpenPolicy,
  caller: Caller,
  { state, tenure, effectiveAt }: Judged & { effectiveAt: Date },
): PriceExplanation {
  const situation = { ...onPolicy(caller, open), tenure };
  const evaluation = evaluateDisclosure(open.product, state.disclosure, situation);
  const explanation = explainPrice(open.product, state, evaluation, caller.language);
  return { ...explanation, effectiveAt: effectiveAt.toISOString() };
}

async function ofPolicy(
  services: Services,
  caller: Caller,
  id: string,
): Promise<PriceExplanation[]> {
  const open = await openPolicy(services, caller, id);
  const versions = await judgedVersions(services.db, open, onPolicy(caller, open));
  return versions.map((version) => ofVersion(open, caller, version));
}

async function ofChange(
  services: Services,
  caller: Caller,
  id: string,
): Promise<PriceExplanation[]> {
  const { open, row } = await openAdjustment(services, caller, id);
  const { product } = open;
  const { settings, formats } = product.definition;
  const { state, effectiveAt } = row;
  const versions = await judgedVersions(services.db, open, onPolicy(caller, open));
  const before = versions.find(({ number }) => number === row.fromVersion);
  if (!before || !state.rating) return [];
  const day = row.type === 'SDA' ? undefined : dateAt(effectiveAt, formats.timeZone);
  const tenure = tenureAfter(settings.roles, changingOn(product, before, day), state.disclosure);
  return [before, { state, tenure, effectiveAt }].map((each) => ofVersion(open, caller, each));
}

export function priceRoutes(api: Api, services: Services): void {
  const config = { access: 'admin', permission: permissions.viewPrices } as const;
  const response = { 200: listOf(shape('PriceExplanation')) };
  api.get(
    '/admin/proposals/:proposalCode/price',
    {
      config,
      schema: { summary: 'How a quote was priced', params: shape('ProposalParams'), response },
    },
    ({ caller, params }) => ofQuote(services, caller, params.proposalCode),
  );
  api.get(
    '/admin/policies/:policyId/price',
    {
      config,
      schema: {
        summary: 'How each version of a policy was priced',
        params: shape('PolicyParams'),
        response,
      },
    },
    ({ caller, params }) => ofPolicy(services, caller, params.policyId),
  );
  api.get(
    '/admin/adjustments/:adjustmentId/price',
    {
      config,
      schema: {
        summary: 'How a policy is priced before and after a change',
        params: shape('AdjustmentParams'),
        response,
      },
    },
    ({ caller, params }) => ofChange(services, caller, params.adjustmentId),
  );
}

import { recordForReports } from '#server/back-office/index.ts';
import { countStatements, reviewAccount } from '#server/billing/index.ts';
import { closeCardPages } from '#server/money/index.ts';
import { holdEndpoint } from '#server/partners/index.ts';
import type { Hooks } from '#server/platform/index.ts';
import { findPolicyBrand, policyBoughtFrom } from '#server/policies/index.ts';
import { prepareDelivery } from '#server/sales/index.ts';

export const hooks: Hooks = {
  proposalRevised: closeCardPages,
  moneyMoved: reviewAccount,
  policyChanged: recordForReports,
  prepareDelivery,
  policyBoughtFrom,
  holdEndpoint,
  findPolicyBrand,
  countStatements,
};

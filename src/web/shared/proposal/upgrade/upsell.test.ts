import { expect, test } from 'vitest';
import { upsellFor } from './upsell.ts';

test.each([
  ['QUOTE', true, true],
  ['QUOTE_EXPIRED', true, true],
  ['INSUFFICIENT_ACCURACY', false, true],
  ['REFERRAL', false, false],
  ['POLICY', false, false],
])('an upsell that is %s has a page: %s, and a banner: %s', (status, page, banner) => {
  const proposal: any = { upsellProposal: { status } };
  expect([upsellFor('page', proposal), upsellFor('banner', proposal)].map(Boolean)).toEqual([
    page,
    banner,
  ]);
});

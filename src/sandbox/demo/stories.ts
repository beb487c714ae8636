// What has happened to each demo customer. The days follow from the product's own settings.
import type { Product } from '#domain/product.ts';
import { reviewTypeOf } from '#domain/renewal/review.ts';
import { termEnd } from '#domain/term.ts';
import { daysBetween, type LocalDate } from '#foundation/calendar.ts';
import type { DemoStory } from '#schemas/generated/api.ts';

export interface Story {
  boughtDaysAgo: number;
  claimedDaysAgo?: number;
  /** Every collection after the checkout's fails. */
  cannotPay?: boolean;
}

const shortestMonth = 28;

/** Undefined when it could not happen on this product. */
export function storyOf(name: DemoStory, product: Product, today: LocalDate): Story | undefined {
  const { policyTerm, management, paymentSchedules, billing } = product.definition.settings;
  const termDays = daysBetween(today, termEnd(today, policyTerm));
  // As late as can be without the risk that the policy has been cancelled.
  const arrearsDays = shortestMonth + billing.suspendAfterDays + billing.cancelAfterDays - 2;
  const untilRenewal = Math.ceil(management.renewalWindowDays * 0.75);
  const stories: Record<DemoStory, Story | false> = {
    new: { boughtDaysAgo: 0 },
    midTerm: {
      boughtDaysAgo: Math.floor(termDays * 0.3),
      claimedDaysAgo: Math.floor(termDays * 0.1),
    },
    arrears: paymentSchedules.includes('MONTHLY') &&
      termDays > arrearsDays && { boughtDaysAgo: arrearsDays, cannotPay: true },
    renewal: reviewTypeOf(product) === 'AUTO' && {
      boughtDaysAgo: Math.max(0, termDays - untilRenewal),
    },
  };
  return stories[name] || undefined;
}

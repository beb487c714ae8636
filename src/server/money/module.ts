import type { ServerModule } from '#server/platform/index.ts';
import { watchAttemptJob } from './card-attempts/watch.ts';
import { collectPayment } from './payments/collection.ts';
import { moneyStillPending } from './payments/deadlines.ts';
import { refundPayment } from './payments/refunds.ts';

export const moneyModule: ServerModule = {
  routes: [],
  jobs: [collectPayment, refundPayment, watchAttemptJob],
  deadlines: [moneyStillPending],
};

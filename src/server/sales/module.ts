import type { ServerModule } from '#server/platform/index.ts';
import { cardRoutes } from './checkout/card-routes.ts';
import { checkoutRoutes } from './checkout/routes.ts';
import { methodWithdrawn } from './checkout/set-up-mail.ts';
import { phonePaymentRoutes } from './phone-payments/routes.ts';
import { accountRoutes } from './purchase/account-routes.ts';
import { purchaseRoutes } from './purchase/routes.ts';

export const salesModule: ServerModule = {
  routes: [accountRoutes, cardRoutes, checkoutRoutes, phonePaymentRoutes, purchaseRoutes],
  deadlines: [methodWithdrawn],
};

// Never run: `npm run typecheck` fails if any of these is accepted.
import { t } from 'i18next';

declare const status: 'ACTIVE' | 'UNHEARD_OF';

// @ts-expect-error There are no such words.
t('feedback.heading');
// @ts-expect-error One of the statuses has none.
t(`account.policies.status.${status}`);

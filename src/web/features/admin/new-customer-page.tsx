import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Answers } from '#schemas/generated/config.ts';
import { useApi } from '#web/api/client/client.ts';
import { keeperFor } from '#web/shared/forms/drafts.ts';
import { LocaleForm } from '#web/shared/forms/locale-form.tsx';
import { adminPath } from '#web/shared/navigation/paths.ts';
import { Page } from '#web/ui/page.tsx';
import { impersonate } from './impersonate.ts';
import { newCustomerForm } from './staff-forms.ts';

export function NewCustomerPage({ permissions }: { permissions: string[] }): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const keeper = keeperFor('staff', newCustomerForm.id);
  async function create(answers: Answers): Promise<void> {
    const { customerId } = await api.post('/api/admin/customers', { answers });
    keeper.forget();
    await impersonate(api, customerId, permissions);
  }
  return (
    <Page
      back={{ text: t('admin.bar.find'), to: adminPath }}
      heading={t('admin.create.heading')}
      subheading={t('admin.create.intro')}
    >
      <LocaleForm form={newCustomerForm} keeper={keeper} onSubmit={create} />
    </Page>
  );
}

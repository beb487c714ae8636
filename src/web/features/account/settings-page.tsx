import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { evaluate, formPlace, summarise } from '#renderer/engine/index.ts';
import type { Renderer } from '#renderer/react/index.ts';
import type { Policyholder } from '#schemas/generated/api.ts';
import type { Answers } from '#schemas/generated/config.ts';
import type { WordedForm } from '#web/shared/forms/product-forms.ts';
import { accountPath, changeEmailPath, homePath } from '#web/shared/navigation/paths.ts';
import { fullNameOf } from '#web/shared/proposal/proposal-details.ts';
import { ChatButton } from '#web/shared/support/chat-button.tsx';
import { Detail, DetailList } from '#web/ui/lists/detail-list.tsx';
import { Page } from '#web/ui/page.tsx';

export interface Setting extends WordedForm {
  id: string;
  /** The form's answers, which are none until it has been filled in. */
  saved: Answers;
}

interface SettingsPageProps {
  policyholder: Policyholder;
  settings: readonly Setting[];
  renderer: Renderer;
}

function SettingValue({ setting, renderer }: { setting: Setting; renderer: Renderer }): ReactNode {
  const { t } = useTranslation();
  const { form, saved } = setting;
  const { environment, voice } = renderer;
  const question = environment.questionnaire.forms.get(form.id);
  if (!question || Object.keys(saved).length === 0) return t('account.notGiven');
  const rows = summarise(evaluate(environment, { [form.id]: saved }), formPlace(question), voice);
  if (rows.length === 1) return rows[0]?.text ?? t('account.notGiven');
  return rows.map(({ place, shortLabel, text = t('account.notGiven') }) => (
    <p key={place.path}>{t('account.settings.answer', { label: shortLabel, text })}</p>
  ));
}

export function SettingsPage({ policyholder, settings, renderer }: SettingsPageProps): ReactNode {
  const { t } = useTranslation();
  const update = (what: string, to: string): ReactNode => (
    <Link to={to} aria-label={t('account.settings.updateNamed', { what })}>
      {t('account.settings.update')}
    </Link>
  );
  return (
    <Page heading={t('account.heading')} back={{ text: t('account.menu.dashboard'), to: homePath }}>
      <div className="stack">
        <div className="card">
          <DetailList>
            <Detail label={t('account.details.name')}>
              {fullNameOf(policyholder) ?? t('account.notGiven')}
            </Detail>
            <Detail
              label={t('account.details.email')}
              action={update(t('account.details.email'), changeEmailPath)}
            >
              {policyholder.email}
            </Detail>
            {settings.map((setting) => (
              <Detail
                key={setting.id}
                label={setting.wording.title}
                action={update(setting.wording.title, `${accountPath}/${setting.id}`)}
              >
                <SettingValue setting={setting} renderer={renderer} />
              </Detail>
            ))}
          </DetailList>
        </div>
        <p className="muted">{t('account.toChange')}</p>
        <div className="actions">
          <ChatButton />
        </div>
      </div>
    </Page>
  );
}

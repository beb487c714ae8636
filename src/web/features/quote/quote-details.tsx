import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { answerFor } from '#domain/proposal/state/disclosure.ts';
import { summariseValue } from '#renderer/engine/index.ts';
import { formOf } from '#web/shared/forms/product-forms.ts';
import { roleQuestion } from '#web/shared/forms/role-question.ts';
import { useProposalRenderer } from '#web/shared/forms/use-proposal-renderer.ts';
import { sectionPath } from '#web/shared/navigation/paths.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { fullNameOf } from '#web/shared/proposal/proposal-details.ts';
import { IconRow, IconRows } from '#web/ui/lists/icon-row.tsx';
import { NumberPlate } from '#web/ui/number-plate.tsx';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
import { useLists } from '#web/ui/words/use-lists.ts';

export function QuoteDetails(): ReactNode {
  const { t } = useTranslation();
  const lists = useLists();
  const { day, moment } = useFormatters();
  const { proposal, product, scheme, disclosure, basePath } = useOpenProposal();
  const { environment, voice } = useProposalRenderer();
  const { insuredProfiles, startDate } = proposal.quote;
  const endAt = scheme.kind === 'DRIVEAWAY' && proposal.endAt;
  const inWords = (role: string): string | undefined => {
    const question = roleQuestion(environment.questionnaire, role);
    const answer = answerFor(disclosure, role);
    return question && answer !== undefined ? summariseValue(question, answer, voice) : undefined;
  };
  const registration = inWords(product.roles.registration);
  const company = insuredProfiles.find(({ policyholder }) => policyholder)?.companyName;
  const names = insuredProfiles.map((one) => fullNameOf(one) ?? t('disclosure.drivers.noName'));
  return (
    <section className="stack">
      <h2>{t('quote.details.heading')}</h2>
      <IconRows>
        <IconRow icon="vehicle" title={inWords(product.roles.vehicle) ?? ''}>
          {registration && <NumberPlate registration={registration} />}
        </IconRow>
        {company && (
          <IconRow icon="bank" title={company}>
            <p className="small muted">{t('policy.car.policyholder')}</p>
          </IconRow>
        )}
        <IconRow icon="person" title={lists.and(names)}>
          <p className="small muted">{t('quote.details.drivers', { count: names.length })}</p>
        </IconRow>
        {startDate && (
          <IconRow icon="shield" title={day(startDate)}>
            <p className="small muted">
              {endAt
                ? t('quote.details.startsAndEnds', { moment: moment(endAt) })
                : t('quote.details.starts')}
            </p>
          </IconRow>
        )}
      </IconRows>
      <nav className="quote-changes" aria-labelledby="changes-heading">
        <h3 id="changes-heading" className="eyebrow">
          {t('quote.details.change')}
        </h3>
        {proposal.sections
          .filter(({ id }) => id !== product.beforeWeBegin)
          .map(({ id }) => (
            <Link key={id} to={sectionPath(basePath, id, 'quote')}>
              {formOf(product, id).wording.title}
            </Link>
          ))}
      </nav>
    </section>
  );
}

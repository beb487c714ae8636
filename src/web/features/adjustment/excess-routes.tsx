import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, Route } from 'react-router-dom';
import { formatPounds } from '#foundation/format.ts';
import { wordingOf } from '#renderer/engine/index.ts';
import { Button } from '#renderer/react/index.ts';
import { useKeptChoice } from '#web/shared/forms/drafts.ts';
import { amountsOf, roleQuestion } from '#web/shared/forms/role-question.ts';
import { useAction } from '#web/shared/messages/use-action.ts';
import { useReview } from '#web/shared/policy/changes/use-review.tsx';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { usePolicyRenderer } from '#web/shared/policy/use-policy-renderer.ts';
import { Tiles } from '#web/ui/lists/tiles.tsx';
import { Page } from '#web/ui/page.tsx';
import { ChangeFlow } from './change-flow.tsx';

function ExcessPage({ reviewsPath }: { reviewsPath: string }): ReactNode {
  const { t } = useTranslation();
  const { policy, product, quote, basePath } = useOpenPolicy();
  const { environment, voice } = usePolicyRenderer();
  const current = quote.voluntaryExcess ?? 0;
  const [excess = current, setExcess, draft] = useKeptChoice<number>(policy.policyId, 'excess');
  const { openReview, modal } = useReview({ reviewsPath }, draft);
  const review = useAction(() => openReview([{ changeType: 'SELECT_VOLUNTARY_EXCESS', excess }]));
  const question = roleQuestion(environment.questionnaire, product.roles.voluntaryExcess);
  const money = (pounds: number): string => formatPounds(pounds, voice.formats);

  if (!question || !policy.management?.excessAdjustable) return <Navigate to={basePath} replace />;
  const { label = '', hint } = wordingOf(question, product);
  return (
    <Page
      back={{ text: t('adjustment.toPolicy'), to: basePath }}
      heading={t('adjustment.excess.title')}
      subheading={t('adjustment.excess.current', { amount: money(current) })}
    >
      <div className="stack stack-loose">
        <div className="card stack">
          <Tiles
            legend={label}
            options={amountsOf(question).map((value) => ({ value, text: money(value) }))}
            value={excess}
            onChange={setExcess}
          />
          {hint && <p className="small muted">{hint}</p>}
        </div>
        <div className="actions">
          <Button loading={review.pending} onClick={() => review.run()}>
            {t('adjustment.submit')}
          </Button>
        </div>
      </div>
      {modal}
    </Page>
  );
}

export default function ExcessRoutes(): ReactNode {
  const path = `${useOpenPolicy().basePath}/excess`;
  const reviewsPath = `${path}/adjustment`;
  return (
    <ChangeFlow path={path} reviewsPath={reviewsPath}>
      <Route index element={<ExcessPage reviewsPath={reviewsPath} />} />
    </ChangeFlow>
  );
}

import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Route } from 'react-router-dom';
import { Button } from '#renderer/react/index.ts';
import type { Change } from '#schemas/generated/api.ts';
import { useCoverContent } from '#web/api/content.ts';
import { useKeptChoice } from '#web/shared/forms/drafts.ts';
import { EditCover } from '#web/shared/forms/edit-cover.tsx';
import { PendingPage } from '#web/shared/messages/failure-page.tsx';
import { useAction } from '#web/shared/messages/use-action.ts';
import { useReview } from '#web/shared/policy/changes/use-review.tsx';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { usePolicyRenderer } from '#web/shared/policy/use-policy-renderer.ts';
import { AddOnCard } from '#web/shared/pricing/add-on-card.tsx';
import { coversOnOffer } from '#web/shared/proposal/proposal-details.ts';
import { Tiles } from '#web/ui/lists/tiles.tsx';
import { Page } from '#web/ui/page.tsx';
import { ChangeFlow } from './change-flow.tsx';

function AddOnsPage({ reviewsPath }: { reviewsPath: string }): ReactNode {
  const { t } = useTranslation();
  const { policy, product, quote, disclosure, basePath } = useOpenPolicy();
  const renderer = usePolicyRenderer();
  const { data: content, error } = useCoverContent(policy.schemeCode, policy.configHash);
  const [choices = {}, setChoices, draft] = useKeptChoice<Record<string, boolean>>(
    policy.policyId,
    'add-ons',
  );
  const { openReview, modal } = useReview({ reviewsPath }, draft);
  const offers = coversOnOffer(quote);
  const changes = offers.flatMap(({ coverGroup: coverCode, active }): Change[] => {
    const selected = choices[coverCode] ?? active;
    return selected === active ? [] : [{ changeType: 'REQUEST_COVER_OPTION', coverCode, selected }];
  });
  const review = useAction(() => openReview(changes));
  // The page's other choices go to the same review, or confirming it would lose them.
  const reviewWith = (edits: Change[]): Promise<void> => {
    const isEdited = ({ coverCode }: Change): boolean =>
      edits.some((edit) => edit.coverCode === coverCode);
    return openReview([...changes.filter((change) => !isEdited(change)), ...edits]);
  };

  if (!content) return <PendingPage error={error} />;
  return (
    <Page
      back={{ text: t('adjustment.toPolicy'), to: basePath }}
      heading={t('adjustment.addOns.title')}
      subheading={t(offers.length > 0 ? 'adjustment.addOns.intro' : 'adjustment.addOns.none')}
    >
      <div className="stack stack-loose">
        <div className="stack">
          {offers.map((offer) => {
            const { coverGroup, active } = offer;
            const chosen = choices[coverGroup] ?? active;
            const state = `adjustment.addOns.${active ? 'included' : 'excluded'}` as const;
            // A cover that is no longer sold has lost its words, but can still be taken off.
            const cover = content.find((one) => one.coverGroup === coverGroup) ?? {
              coverGroup,
              title: t('adjustment.proration.names.OPTIONAL'),
              summary: '',
            };
            return (
              <AddOnCard key={coverGroup} quote={quote} offer={offer} cover={cover} chosen={chosen}>
                <Tiles
                  legend={t(`${state}.question`, { title: cover.title })}
                  options={[
                    { value: true, text: t(`${state}.yes`) },
                    { value: false, text: t(`${state}.no`) },
                  ]}
                  value={chosen}
                  onChange={(selected) => setChoices({ ...choices, [coverGroup]: selected })}
                />
                <EditCover
                  {...{ cover, product, disclosure, renderer }}
                  submitLabel={t('adjustment.submit')}
                  onSubmit={reviewWith}
                />
              </AddOnCard>
            );
          })}
        </div>
        {offers.length > 0 && (
          <div className="actions">
            <Button loading={review.pending} onClick={() => review.run()}>
              {t('adjustment.submit')}
            </Button>
          </div>
        )}
      </div>
      {modal}
    </Page>
  );
}

export default function AddOnsRoutes(): ReactNode {
  const path = `${useOpenPolicy().basePath}/add-ons`;
  const reviewsPath = `${path}/review`;
  return (
    <ChangeFlow path={path} reviewsPath={reviewsPath}>
      <Route index element={<AddOnsPage reviewsPath={reviewsPath} />} />
    </ChangeFlow>
  );
}

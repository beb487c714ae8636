import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation, useNavigate } from 'react-router-dom';
import { Button } from '#renderer/react/index.ts';
import { useCoverContent } from '#web/api/content.ts';
import { FailurePage } from '#web/shared/messages/failure-page.tsx';
import { useAction } from '#web/shared/messages/use-action.ts';
import { returnPathOf, screenPath } from '#web/shared/navigation/paths.ts';
import { WithPrice } from '#web/shared/pricing/with-price.tsx';
import { useScreenAfterAddOns } from '#web/shared/proposal/after-add-ons.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { coversOnOffer } from '#web/shared/proposal/proposal-details.ts';
import { Page } from '#web/ui/page.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { AddOn } from './add-on.tsx';
import { useCoverChoices } from './use-cover-choices.ts';

export default function AddOnsPage(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { search } = useLocation();
  const { proposal, basePath } = useOpenProposal();
  const { data: content, error } = useCoverContent(proposal.schemeCode);
  const { choiceOf, choose, edit, allSaved } = useCoverChoices();
  const [triedToGoOn, setTriedToGoOn] = useState(false);
  const afterAddOns = screenPath(basePath, useScreenAfterAddOns());
  const returnPath = returnPathOf(basePath, search);
  const goOn = useAction(async () => {
    if (await allSaved()) await navigate(returnPath ?? afterAddOns);
  });
  const offers = coversOnOffer(proposal.quote);
  const undecided = offers.find((offer) => choiceOf(offer) === undefined);

  function showUndecided(): void {
    setTriedToGoOn(true);
    document.querySelector<HTMLElement>('.add-on:not(:has(:checked)) input')?.focus();
  }

  if (offers.length === 0) return <Navigate to={afterAddOns} replace />;
  if (error && !content) return <FailurePage error={error} />;
  const action = (
    <Button
      disabled={undecided !== undefined}
      loading={goOn.pending}
      onClick={() => goOn.run()}
      onBlockedClick={showUndecided}
    >
      {t('disclosure.continue')}
    </Button>
  );
  return (
    <Page
      variant="wide"
      back={{ text: t('disclosure.back'), to: returnPath ?? basePath }}
      title={t('addOns.title')}
      heading={t('addOns.heading')}
      subheading={t('addOns.intro')}
    >
      <WithPrice action={action}>
        <div className="stack">
          {offers.map((offer) => {
            const cover = content?.find(({ coverGroup }) => coverGroup === offer.coverGroup);
            return cover ? (
              <AddOn
                key={offer.coverGroup}
                offer={offer}
                cover={cover}
                choice={choiceOf(offer)}
                mustChoose={triedToGoOn}
                onChoose={(selected) => choose(offer, selected)}
                onEdit={edit}
              />
            ) : (
              <Skeleton key={offer.coverGroup} height="14rem" />
            );
          })}
        </div>
      </WithPrice>
    </Page>
  );
}

import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Change, CoverContent, CoverOption } from '#schemas/generated/api.ts';
import { EditCover } from '#web/shared/forms/edit-cover.tsx';
import { useProposalRenderer } from '#web/shared/forms/use-proposal-renderer.ts';
import { AddOnCard } from '#web/shared/pricing/add-on-card.tsx';
import { usePer } from '#web/shared/pricing/use-per.ts';
import { rowsNamed, useAnswerRows } from '#web/shared/proposal/answer-rows.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { activeScheduleOf } from '#web/shared/proposal/proposal-details.ts';
import { Tiles } from '#web/ui/lists/tiles.tsx';
import { useFormatters } from '#web/ui/words/use-formatters.ts';

interface Offer {
  offer: CoverOption;
  cover: CoverContent;
}

/** The figures that the cover's configuration wants beside it. */
function Figures({ offer: { active, premium = 0 }, cover }: Offer): ReactNode {
  const { t } = useTranslation();
  const perIn = usePer();
  const { money } = useFormatters();
  const { quote } = useOpenProposal().proposal;
  const { totals } = activeScheduleOf(quote);
  const answers = rowsNamed(useAnswerRows(), cover.showAnswers ?? []);
  const without = totals.discountedAmount - (active ? premium : 0);
  const price = (amount: number): string =>
    t('addOns.price', { amount: money(amount), per: perIn(quote) });
  const figures = answers.map(({ shortLabel, text }) => [shortLabel, text]);
  if (cover.comparePrices) {
    figures.push(
      [t('addOns.without'), price(without)],
      [t('addOns.with'), price(without + premium)],
    );
  }
  if (figures.length === 0) return null;
  return (
    <dl className="add-on-figures">
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface AddOnProps extends Offer {
  /** Undefined until the customer has decided: a paid extra never has a default. */
  choice: boolean | undefined;
  mustChoose: boolean;
  onChoose: (selected: boolean) => void;
  onEdit: (changes: Change[]) => Promise<unknown>;
}

export function AddOn({
  offer,
  cover,
  choice,
  mustChoose,
  onChoose,
  onEdit,
}: AddOnProps): ReactNode {
  const { t } = useTranslation();
  const { proposal, product, disclosure } = useOpenProposal();
  const renderer = useProposalRenderer();
  const { title } = cover;
  const isMissing = mustChoose && choice === undefined;
  return (
    <AddOnCard
      quote={proposal.quote}
      offer={offer}
      cover={cover}
      chosen={choice}
      invalid={isMissing}
      figures={<Figures offer={offer} cover={cover} />}
    >
      <Tiles
        legend={t('addOns.question', { title })}
        options={[
          { value: true, text: t('addOns.yes') },
          { value: false, text: t('addOns.no') },
        ]}
        value={choice}
        onChange={onChoose}
      />
      {isMissing && (
        <p className="error-text" role="alert">
          {t('addOns.required')}
        </p>
      )}
      <EditCover
        {...{ cover, product, disclosure, renderer }}
        submitLabel={t('addOns.save')}
        onSubmit={onEdit}
      />
    </AddOnCard>
  );
}

import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Keeper } from '#renderer/react/index.ts';
import type { ReferralCase } from '#schemas/generated/api.ts';
import type { Answers, Input } from '#schemas/generated/config.ts';
import {
  explanation,
  LocaleForm,
  type LocaleFormDefinition,
} from '#web/shared/forms/locale-form.tsx';

const validation = { required: true };
const conditional = { input: 'decision', equals: 'accept' };

type Question = Extract<LocaleFormDefinition, { words: 'underwriting.form' }>['inputs'][number];

const limitOf = ({ maxLoadingPercent = 0, loadingPercent }: ReferralCase): number =>
  Math.max(maxLoadingPercent, loadingPercent);

function termsOf(referral: ReferralCase): Question[] {
  const { price, endorsements } = referral;
  const pounds = (price?.lines[0]?.total ?? 0) / 100;
  const loading = { firstOf: [{ input: 'loadingPercent' }, { value: 0 }] };
  const share = { divide: [{ add: [{ value: 100 }, loading] }, { value: 100 }] };
  const meta: Input['meta'] = {
    unit: 'pounds',
    expression: { round: { multiply: [{ value: pounds }, share] }, to: 0.01 },
  };
  const codes = endorsements.map(({ code }) => code);
  return [
    {
      name: 'loadingPercent',
      type: 'number',
      schema: { type: 'number' },
      validation: { refuse: { invalid: { input: 'loadingPercent', above: limitOf(referral) } } },
      conditional,
    },
    { name: 'loaded', type: 'workedOut', meta, conditional },
    ...(codes.length > 0
      ? [
          {
            name: 'endorsements',
            type: 'multiChoice',
            schema: { enum: codes },
            conditional,
          } satisfies Question,
        ]
      : []),
  ];
}

function formFor(referral: ReferralCase): LocaleFormDefinition {
  const choices = referral.obstacle ? ['decline'] : ['accept', 'decline'];
  return {
    id: 'underwriting',
    words: 'underwriting.form',
    inputs: [
      {
        name: 'decision',
        type: 'choice',
        schema: { enum: choices },
        validation,
        meta: { columns: 2 },
      },
      ...(referral.obstacle ? [] : termsOf(referral)),
      { name: 'note', ...explanation },
    ],
  };
}

interface DecisionFormProps {
  referral: ReferralCase;
  keeper: Keeper;
  onSubmit: (decision: Answers) => Promise<void>;
}

export function DecisionForm({ referral, keeper, onSubmit }: DecisionFormProps): ReactNode {
  const { t } = useTranslation();
  const stable = useMemo(() => {
    const { endorsements, loadingPercent } = referral;
    const held = endorsements.flatMap(({ code, held: isHeld }) => (isHeld ? code : []));
    return {
      form: formFor(referral),
      options: endorsements,
      values: { limit: limitOf(referral) },
      saved: { loadingPercent: loadingPercent || undefined, endorsements: held },
    };
  }, [referral]);
  // What is left empty is none, and not what the policy had before.
  const submit = ({ loadingPercent, endorsements, ...rest }: Answers): Promise<void> =>
    onSubmit({
      ...rest,
      loadingPercent: loadingPercent ?? 0,
      endorsements: endorsements ?? [],
      revision: referral.revision,
    });
  return (
    <section className="card stack">
      <h2 className="card-heading">{t('underwriting.decision')}</h2>
      <LocaleForm {...stable} keeper={keeper} onSubmit={submit} />
    </section>
  );
}

import { useMemo, type ComponentProps, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Business, Release } from '#schemas/generated/api.ts';
import { LocaleForm } from '#web/shared/forms/locale-form.tsx';
import { mostYears, spans, splits, type Choose, type Filters } from './filters.ts';
import { useDates } from './measures.ts';
import { partnerName, productName } from './parts.ts';

type Asked = Pick<ComponentProps<typeof LocaleForm>, 'form' | 'options' | 'saved'>;

const required = true;
const limits = { years: mostYears };

function select<Name extends string>(name: Name, ids: readonly string[], isRequired = true) {
  return {
    name,
    type: 'choice',
    schema: { enum: [...ids] },
    validation: { required: isRequired },
    meta: { display: 'select' },
  } as const;
}

/** One that is chosen stays in its list, even with no business in these dates. */
const withChosen = (ids: string[], chosen?: string): string[] =>
  chosen && !ids.includes(chosen) ? [...ids, chosen] : ids;

interface FilterFormProps {
  business: Business;
  filters: Filters;
  choose: Choose;
}

export function FilterForm({ business, filters, choose }: FilterFormProps): ReactNode {
  const { t } = useTranslation();
  const asked = useMemo((): Asked => {
    const { span, from, to, product, partner, split } = filters;
    const products = withChosen(
      business.products.map(({ id }) => id),
      product,
    );
    const partners = withChosen(business.partners, partner);
    const date = { type: 'date', conditional: { input: 'span', equals: 'other' } } as const;
    const inputs = [
      select('span', spans),
      select('product', products, false),
      select('partner', partners, false),
      select('split', splits),
    ];
    const afterFrom = {
      earliest: { reversed: { input: 'from' } },
      latest: { tooLong: { input: 'from', years: mostYears } },
    };
    return {
      form: {
        id: 'filters',
        words: 'business.filters',
        inputs: [
          ...inputs,
          {
            name: 'from',
            ...date,
            validation: { required, earliest: { tooOld: { years: -mostYears } } },
          },
          { name: 'to', ...date, validation: { required, ...afterFrom } },
        ],
      },
      options: [
        ...products.map((code) => ({ code, text: productName(code, business) })),
        ...partners.map((code) => ({ code, text: partnerName(code, t) })),
      ],
      saved: { span, from, to, product, partner, split },
    };
  }, [business, filters, t]);
  return (
    <section className="business-form" aria-label={t('business.filters.name')}>
      <LocaleForm {...asked} values={limits} onSubmit={choose} />
    </section>
  );
}

interface ReleaseFormProps {
  /** All of one product. */
  releases: Release[];
  before?: string;
  release: string;
  choose: Choose;
}

export function ReleaseForm({ releases, before, release, choose }: ReleaseFormProps): ReactNode {
  const dates = useDates();
  const hashes = releases.map(({ configHash }) => configHash);
  const options = releases.map(({ configHash: code, firstUsedOn, lastUsedOn }) => ({
    code,
    text: `${dates(firstUsedOn, lastUsedOn)} (${code.slice(0, 7)})`,
  }));
  const form = {
    id: 'releases',
    words: 'business.releases',
    inputs: [select('before', hashes), select('release', hashes)],
  } satisfies Asked['form'];
  return (
    <div className="business-form">
      <LocaleForm form={form} options={options} saved={{ before, release }} onSubmit={choose} />
    </div>
  );
}

import { useTranslation } from 'react-i18next';
import type { Quote } from '#schemas/generated/api.ts';
import { useFormatters } from '#web/ui/words/use-formatters.ts';

/** Adds its limit, if it has one, to the title of a cover. */
export function useWithLimit({ coverLimits }: Quote): (group: string, title: string) => string {
  const { t } = useTranslation();
  const { pounds } = useFormatters();
  return (group, title) => {
    const limit = coverLimits?.[group];
    return limit === undefined
      ? title
      : t('summary.cover.limited', { title, limit: pounds(limit) });
  };
}

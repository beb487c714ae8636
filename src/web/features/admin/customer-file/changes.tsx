import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isLocalDate } from '#foundation/calendar.ts';
import type { AuditChange } from '#schemas/generated/api.ts';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
import { useOptionalText } from '#web/ui/words/use-optional-text.ts';
import { readableField, readableName, readableValue } from '../readable.ts';

const mostUnfolded = 8;

export function Changes({
  changes,
  unfolded,
}: {
  changes: AuditChange[];
  unfolded?: boolean;
}): ReactNode {
  const { t } = useTranslation();
  const optionalText = useOptionalText();
  const { day, moment } = useFormatters();
  const inWords = (value: unknown): string => {
    if (value === undefined || value === null) return '–';
    if (typeof value === 'boolean') return t(value ? 'form.yes' : 'form.no');
    if (typeof value !== 'string') return readableValue(value, inWords);
    if (/^[A-Z_]{4,}$/.test(value)) return readableName(value);
    if (isLocalDate(value)) return day(value, 'short');
    return /^\d{4}-\d\d-\d\dT[\d:.]+Z$/.test(value) && Date.parse(value) ? moment(value) : value;
  };
  const labelOf = (field: string): string =>
    (/^\w+$/.test(field) && optionalText(`admin.fields.${field}`)) || readableField(field);
  const table = (
    <table className="audit-changes">
      <thead>
        <tr>
          <th scope="col">{t('admin.audit.what')}</th>
          <th scope="col">{t('admin.audit.before')}</th>
          <th scope="col">{t('admin.audit.after')}</th>
        </tr>
      </thead>
      <tbody>
        {changes.map(({ field, before, after }) => (
          <tr key={field}>
            <th scope="row">{labelOf(field)}</th>
            <td>{inWords(before)}</td>
            <td>{inWords(after)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
  if (changes.length === 0) return null;
  if (unfolded && changes.length <= mostUnfolded) return table;
  return (
    <details>
      <summary>{t('admin.audit.changes', { number: changes.length })}</summary>
      {table}
    </details>
  );
}

import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon, Modal } from '#renderer/react/index.ts';
import type { DiscountRow } from '#schemas/generated/api.ts';
import { Table, type TableProps } from '#web/ui/lists/table.tsx';
import './protection-tables.css';

const headed = ([heading = '', ...cells]: string[]): TableProps['rows'][number] => ({
  key: heading,
  heading,
  cells,
});

/** What claims do to a no-claims discount, which must be shown wherever protection is offered. */
export function ProtectionTables({ rows }: { rows: DiscountRow[] }): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const years = (count: number): string => (count === rows.length - 1 ? `${count}+` : `${count}`);
  const claims = rows[0]?.protected.map((_, count) => t('addOns.protection.claims', { count }));
  const averages = rows.flatMap((row) =>
    row.averageDiscount === undefined ? [] : [[years(row.years), `${row.averageDiscount}%`]],
  );
  return (
    <div>
      <button className="cf-help-link" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="help" />
        {t('addOns.protection.open')}
      </button>
      <Modal tall open={open} title={t('addOns.protection.title')} onClose={() => setOpen(false)}>
        <div className="stack">
          <p>{t('addOns.protection.intro')}</p>
          {(['unprotected', 'protected'] as const).map((side) => (
            <Table
              key={side}
              className="protection-table"
              caption={t(`addOns.protection.${side}`)}
              headings={[t('addOns.protection.years'), ...(claims ?? [])]}
              rows={rows.map((row) => headed([row.years, ...row[side]].map(years)))}
            />
          ))}
          {averages.length > 0 && (
            <Table
              className="protection-table"
              caption={t('addOns.protection.averages')}
              headings={[t('addOns.protection.years'), t('addOns.protection.average')]}
              rows={averages.map(headed)}
            />
          )}
        </div>
      </Modal>
    </div>
  );
}

import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PricedLine, PriceStep } from '#schemas/generated/api.ts';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
import { readableName } from '../readable.ts';

interface StepProps {
  step: PriceStep;
  file: string;
  earlier?: PriceStep;
}

function Step({ step, file, earlier }: StepProps): ReactNode {
  const { t } = useTranslation();
  const { money, signedMoney } = useFormatters();
  const { id, kind, key, row, value, running, fault, given, tables } = step;
  const effectOf = (amount: number): string =>
    kind === 'factor'
      ? `× ${Number(amount.toPrecision(7))}`
      : `${amount < 0 ? '' : '+'}${signedMoney(amount)}`;
  const shown = (answer: PriceStep['given'][number]['value']): string =>
    answer === undefined || typeof answer === 'boolean'
      ? t(`admin.price.answers.${answer ?? 'none'}`)
      : String(answer).replace(/^[A-Za-z]*[a-z][A-Z][A-Za-z\d]*$/, readableName);
  const stated = (['base', 'basedOn', 'minimum'] as const).find((name) => name === key && !fault);
  const sources = tables.map((table) =>
    t('admin.price.row', { file: table.file, row: table.lines.join(', ') }),
  );
  if (row) sources.push(t('admin.price.row', { file, row }));
  else if (key === 'otherwise' && given.length > 0)
    sources.push(t('admin.price.otherwise', { file }));
  else if (key && tables.length === 0) sources.push(file);
  const isEffect = value !== undefined && (kind === 'factor' || kind === 'add');
  const was = isEffect && earlier?.value !== value ? earlier?.value : undefined;
  return (
    <tr data-changed={was !== undefined || undefined}>
      <th scope="row">
        {stated ? t(`admin.price.steps.${stated}`, { line: id }) : readableName(id)}
        {given.map(({ name, value: answer }) => (
          <span key={name}>
            {readableName(name.split('.').at(-1) ?? name)}: {shown(answer)}
          </span>
        ))}
        {sources.map((source) => (
          <small key={source}>{source}</small>
        ))}
      </th>
      <td>
        {fault && <span className="price-fault">{t(`admin.price.faults.${fault}`)}</span>}
        {isEffect && (
          <b data-way={Math.sign(value - (kind === 'factor' ? 1 : 0))}>{effectOf(value)}</b>
        )}
        {was !== undefined && <small>{t('admin.price.was', { value: effectOf(was) })}</small>}
      </td>
      <td>{running === undefined ? '–' : money(running)}</td>
    </tr>
  );
}

interface LineProps {
  line: PricedLine;
  file: string;
  earlier?: PricedLine;
}

export function LineTable({ line, file, earlier }: LineProps): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormatters();
  const { id, title = readableName(id), total, steps } = line;
  return (
    <div className="card price-line">
      <header className="spread">
        <h2>{title}</h2>
        <p>
          <strong>{total === undefined ? t('admin.price.unpriced') : money(total)}</strong>
          {earlier?.total !== undefined && earlier.total !== total && (
            <small>{t('admin.price.was', { value: money(earlier.total) })}</small>
          )}
        </p>
      </header>
      <table aria-label={title}>
        <thead>
          <tr>
            <th scope="col">{t('admin.price.step')}</th>
            <th scope="col">{t('admin.price.effect')}</th>
            <th scope="col">{t('admin.price.running')}</th>
          </tr>
        </thead>
        <tbody>
          {steps.map((step, index) => (
            <Step
              key={index}
              step={step}
              file={file}
              earlier={earlier?.steps.find((each) => each.id === step.id)}
            />
          ))}
        </tbody>
      </table>
    </div>
  );
}

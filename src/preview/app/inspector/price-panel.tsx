import type { ReactNode } from 'react';
import { formatPence } from '#foundation/format.ts';
import type { Inspection, LineSteps } from '../../protocol.ts';
import { Badge } from '../shell/controls.tsx';
import type { LoadedProduct } from '../staged.tsx';
import type { InspectorProps } from './inspector.tsx';
import { SourceLink } from './source.tsx';
import { TraceView } from './trace-view.tsx';

type Money = (pence?: number) => string;

export function headlineOf({ result }: Inspection, { brand }: LoadedProduct): string {
  if (result.premium) return formatPence(result.premium.totalPremium, brand.formats);
  if (result.status === 'DECLINED') return 'declined';
  return result.status === 'REFERRAL' ? 'referred' : 'none yet';
}

interface LineProps {
  line: LineSteps;
  money: Money;
  note?: string;
}

function Line({ line: { id, steps, total }, money, note }: LineProps): ReactNode {
  return (
    <details className="pv-line" open={!note}>
      <summary>
        <code>{id}</code> {note && <Badge>{note}</Badge>} <b>{money(total)}</b>
      </summary>
      <table>
        <tbody>
          {steps.map((step, index) => (
            <tr key={index}>
              <th scope="row">
                {step.at ? (
                  <SourceLink at={step.at}>{step.words.name}</SourceLink>
                ) : (
                  step.words.name
                )}
                <small>{step.words.reason}</small>
                {step.tables.map(({ file, lines }) => (
                  <small key={file + lines.join()}>
                    {file}:{lines.join(', ')}
                  </small>
                ))}
              </th>
              <td data-way={Math.sign((step.value ?? 1) - (step.kind === 'factor' ? 1 : 0))}>
                {step.words.effect}
              </td>
              <td>{money(step.running)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

function Premium(props: { schedule: Inspection['schedules'][number]; money: Money }): ReactNode {
  const { payments, totals, instalments, runs = [] } = props.schedule;
  const { money } = props;
  if (instalments) {
    const later = runs.map(({ count, amount }) => `${count} × ${money(amount)}`);
    return (
      <p className="pv-premium">
        <strong>{money(instalments.deposit)}</strong> then {later.join(' and ')}
      </p>
    );
  }
  return (
    <p className="pv-premium">
      <strong>{money(totals.totalPremium)}</strong>{' '}
      {payments === 1 ? 'in one payment' : `× ${payments} payments`}
      <small>
        Including {money(totals.taxAmount)} tax.
        {totals.discountedAmount !== totals.totalPremium &&
          ` ${money(totals.discountedAmount)} with the promotion.`}
      </small>
    </p>
  );
}

export function PricePanel({
  inspection,
  product,
  goTo,
}: Pick<InspectorProps, 'inspection' | 'product' | 'goTo'>): ReactNode {
  const { result, schedules, lines, rules, questions } = inspection;
  const money: Money = (pence) =>
    pence === undefined ? '–' : formatPence(pence, product.brand.formats);
  const charged = schedules[0]?.premiumBreakdown.map(({ coverGroup }) => coverGroup) ?? [];
  const placeOf = (path: string): string =>
    questions.findLast((each) => `${path}.`.startsWith(`${each.path}.`))?.path ?? path;
  return (
    <div className="pv-price">
      {result.errors.length > 0 && <h2>A new quote has no price until these are answered</h2>}
      {result.errors.map(({ path, code, message }) => (
        <p key={path + code}>
          <button type="button" className="pv-source" onClick={() => goTo(placeOf(path))}>
            {path}
          </button>
          <small>{message}</small>
        </p>
      ))}
      {schedules.map((schedule) => (
        <Premium key={schedule.type} schedule={schedule} money={money} />
      ))}
      {Object.entries(inspection.charges).flatMap(([label, texts]) =>
        texts.map((text) => (
          <p key={label}>
            {label} <small>{text}</small>
          </p>
        )),
      )}
      {result.status === 'REFERRAL' && <h2>This customer is referred, and sees no price</h2>}
      {result.status === 'DECLINED' && <h2>This customer is declined, and sees no price</h2>}
      {rules.map(({ effect, id, trace, at }, index) => (
        <div key={index} className="pv-reason">
          <p>
            <Badge state={effect}>{effect}</Badge> <code>{id}</code>
          </p>
          <TraceView trace={trace} goTo={goTo} />
          <SourceLink at={at} />
        </div>
      ))}
      {lines.length > 0 && <h2>For the whole term, step by step</h2>}
      {lines.map((line, index) => (
        <Line
          key={line.id}
          line={line}
          money={money}
          note={index === 0 || charged.includes(line.id) ? undefined : 'not taken'}
        />
      ))}
    </div>
  );
}

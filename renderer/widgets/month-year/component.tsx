import type { ReactNode } from 'react';
import { partsOf } from '#foundation/calendar.ts';
import { valueAt } from '#foundation/data.ts';
import { dateRange } from '../../engine/rules.ts';
import { monthOptions, PartLists } from '../../react/controls/part-lists.tsx';
import { countFrom, plainOptions } from '../../react/controls/select.tsx';
import { textOf } from '../../react/controls/text-box.tsx';
import type { Field } from '../../react/field.ts';
import { useRenderer } from '../../react/renderer-provider.tsx';
import { legend, type WidgetComponent } from '../components.ts';
import { horizonOf } from './definition.ts';

/** How far back the list goes when no rule says. */
const lifetime = 125;

function MonthYearControl(field: Field): ReactNode {
  const { environment, voice } = useRenderer();
  const { today } = environment.context;
  const { input } = field;
  const typed = field.typed && typeof field.typed === 'string' ? partsOf(field.typed) : field.typed;
  const chosen = {
    month: textOf(valueAt(typed, ['month'])),
    year: textOf(valueAt(typed, ['year'])),
  };

  const { earliest, latest } = dateRange(input.validation, today);
  const horizon = horizonOf(input, today);
  const last = partsOf(latest !== undefined && latest < horizon ? latest : horizon);
  const floor = input.validation?.minYear ?? last.year - lifetime;
  const firstYear = Math.max(floor, earliest ? partsOf(earliest).year : floor);
  // A month already chosen keeps its place, so that the error says why it will not do.
  const lastMonth =
    chosen.year === String(last.year) ? Math.max(last.month, Number(chosen.month)) : 12;

  const lists = {
    month: monthOptions(voice.formats, lastMonth),
    year: plainOptions(countFrom(last.year, firstYear)),
  };
  return <PartLists field={field} chosen={chosen} lists={lists} />;
}

export const component: WidgetComponent = { Control: MonthYearControl, caption: legend };

import type { ReactNode } from 'react';
import { partsOf } from '#foundation/calendar.ts';
import { valueAt } from '#foundation/data.ts';
import { wallTimeAt } from '#foundation/zone.ts';
import { monthOptions, PartLists } from '../../react/controls/part-lists.tsx';
import { countFrom, plainOptions, type Option } from '../../react/controls/select.tsx';
import { textOf } from '../../react/controls/text-box.tsx';
import type { Field } from '../../react/field.ts';
import { useRenderer } from '../../react/renderer-provider.tsx';
import { legend, type WidgetComponent } from '../components.ts';

const parts = ['day', 'month', 'year', 'hour', 'minute'];

/** A saved instant as the brand's clocks showed it, wherever the browser is. */
function wallParts(saved: string, timeZone: string): Record<string, unknown> {
  const instant = new Date(saved);
  if (Number.isNaN(instant.getTime())) return {};
  const { date, time } = wallTimeAt(instant, timeZone);
  const [hour, minute] = time.split(':');
  return { ...partsOf(date), hour, minute };
}

function clockOptions(last: number): Option[] {
  return plainOptions(countFrom(0, last).map((number) => String(number).padStart(2, '0')));
}

function DateTimeControl(field: Field): ReactNode {
  const { environment, voice } = useRenderer();
  const { today, timeZone } = environment.context;
  const { earliestYear = 1940, latestYear = partsOf(today).year } = field.input.meta ?? {};
  const typed = typeof field.typed === 'string' ? wallParts(field.typed, timeZone) : field.typed;
  const chosen = Object.fromEntries(parts.map((part) => [part, textOf(valueAt(typed, [part]))]));
  const dateLists = {
    day: plainOptions(countFrom(1, 31)),
    month: monthOptions(voice.formats),
    year: plainOptions(countFrom(latestYear + 1, earliestYear)),
  };
  return (
    <>
      <PartLists field={field} chosen={chosen} lists={dateLists} />
      <PartLists
        field={field}
        chosen={chosen}
        lists={{ hour: clockOptions(23), minute: clockOptions(59) }}
      />
    </>
  );
}

export const component: WidgetComponent = { Control: DateTimeControl, caption: legend };

import type { ReactNode } from 'react';
import { addDays, daysBetween, partsOf, type LocalDate } from '#foundation/calendar.ts';
import { formatDate } from '#foundation/format.ts';
import { dateRange } from '../../engine/rules.ts';
import { countFrom } from '../../react/controls/select.tsx';
import type { Field } from '../../react/field.ts';
import { Icon } from '../../react/parts/icon.tsx';
import { useRenderer } from '../../react/renderer-provider.tsx';
import { DateControl } from '../date/component.tsx';
import { legend, type WidgetComponent } from '../components.ts';
import '../../react/styles/calendar.css';

/** A longer span is quicker to type than to scroll through. */
const mostDays = 92;

const aMonday = '1900-01-01';

function daysFrom(first: LocalDate, count: number): LocalDate[] {
  return countFrom(0, count - 1).map((offset) => addDays(first, offset));
}

function Month({ field, days }: { field: Field; days: LocalDate[] }): ReactNode {
  const { environment, voice } = useRenderer();
  const { formats, translate } = voice;
  const [first = aMonday] = days;
  return (
    <div className="cf-month">
      {/* Each day's own name says all of this. */}
      <p aria-hidden>{formatDate(first, formats, 'monthYear')}</p>
      {daysFrom(aMonday, 7).map((day) => (
        <span key={day} aria-hidden>
          {formatDate(day, formats, 'shortWeekday')}
        </span>
      ))}
      {days.map((day) => (
        <label key={day} style={{ gridColumn: (daysBetween(aMonday, day) % 7) + 1 }}>
          <input
            type="radio"
            name={field.id}
            value={day}
            aria-label={formatDate(day, formats, 'weekday')}
            checked={field.typed === day}
            onChange={() => field.onChange(day)}
          />
          {partsOf(day).day}
          {day === environment.context.today && <small>{translate('form.date.today')}</small>}
        </label>
      ))}
    </div>
  );
}

/** A calendar of just the days allowed. They are one radio group, so arrow keys move through it. */
function StartDateControl(field: Field): ReactNode {
  const { environment, voice } = useRenderer();
  const { earliest, latest } = dateRange(field.input.validation, environment.context.today);
  const count = earliest && latest ? daysBetween(earliest, latest) + 1 : 0;
  if (!earliest || count < 1 || count > mostDays) return <DateControl {...field} />;

  const days = daysFrom(earliest, count);
  const months = [...new Set(days.map((day) => day.slice(0, 'yyyy-MM'.length)))];
  return (
    <div className="cf-calendar">
      {months.map((month) => (
        <Month key={month} field={field} days={days.filter((day) => day.startsWith(month))} />
      ))}
      {typeof field.value === 'string' && (
        <p className="cf-calendar-choice">
          <Icon name="tick" />
          {formatDate(field.value, voice.formats, 'weekday')}
        </p>
      )}
    </div>
  );
}

export const component: WidgetComponent = { Control: StartDateControl, caption: legend };

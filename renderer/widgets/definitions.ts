import type { Input, InputType } from '#schemas/generated/config.ts';
import { address } from './address/definition.ts';
import { cascadingChoice } from './cascading-choice/definition.ts';
import { checkbox } from './checkbox/definition.ts';
import { choice } from './choice/definition.ts';
import { codeLookup } from './code-lookup/definition.ts';
import { dateTime } from './date-time/definition.ts';
import { date } from './date/definition.ts';
import type { WidgetDefinition } from './definition.ts';
import { email } from './email/definition.ts';
import { file } from './file/definition.ts';
import { monthYear } from './month-year/definition.ts';
import { multiChoice } from './multi-choice/definition.ts';
import { name } from './name/definition.ts';
import { notice } from './notice/definition.ts';
import { number } from './number/definition.ts';
import { phone } from './phone/definition.ts';
import { postcode } from './postcode/definition.ts';
import { registration } from './registration/definition.ts';
import { startDate } from './start-date/definition.ts';
import { text } from './text/definition.ts';
import { typeAhead } from './type-ahead/definition.ts';
import { vehicle } from './vehicle/definition.ts';
import { workedOut } from './worked-out/definition.ts';
import { yesNo } from './yes-no/definition.ts';

/** Groups and loops hold other questions, and have no value of their own to read. */
export type WidgetType = Exclude<InputType, 'group' | 'loop'>;

export const definitions: Record<WidgetType, WidgetDefinition> = {
  address,
  cascadingChoice,
  checkbox,
  choice,
  codeLookup,
  date,
  dateTime,
  email,
  file,
  monthYear,
  multiChoice,
  name,
  notice,
  number,
  phone,
  postcode,
  registration,
  startDate,
  text,
  typeAhead,
  vehicle,
  workedOut,
  yesNo,
};

export function definitionOf({
  type,
  widget,
}: Input & { widget?: WidgetDefinition }): WidgetDefinition | undefined {
  return type === 'group' || type === 'loop' ? undefined : (widget ?? definitions[type]);
}

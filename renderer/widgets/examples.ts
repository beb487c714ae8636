import { address } from './address/examples.ts';
import { cascadingChoice } from './cascading-choice/examples.ts';
import { checkbox } from './checkbox/examples.ts';
import { choice } from './choice/examples.ts';
import { codeLookup } from './code-lookup/examples.ts';
import { dateTime } from './date-time/examples.ts';
import { date } from './date/examples.ts';
import type { WidgetType } from './definitions.ts';
import { email } from './email/examples.ts';
import type { WidgetExamples } from './example.ts';
import { file } from './file/examples.ts';
import { monthYear } from './month-year/examples.ts';
import { multiChoice } from './multi-choice/examples.ts';
import { name } from './name/examples.ts';
import { notice } from './notice/examples.ts';
import { number } from './number/examples.ts';
import { phone } from './phone/examples.ts';
import { postcode } from './postcode/examples.ts';
import { registration } from './registration/examples.ts';
import { startDate } from './start-date/examples.ts';
import { text } from './text/examples.ts';
import { typeAhead } from './type-ahead/examples.ts';
import { vehicle } from './vehicle/examples.ts';
import { workedOut } from './worked-out/examples.ts';
import { yesNo } from './yes-no/examples.ts';

/** The day that the examples' dates count from. */
export const examplesToday = '2027-03-22';

export const examples: Record<WidgetType, WidgetExamples> = {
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

// The widgets that a page fetches only when it has one of them to draw.
import { AddressControl } from './address/component.tsx';
import { CascadingChoiceControl } from './cascading-choice/component.tsx';
import { CodeLookupControl } from './code-lookup/component.tsx';
import { label, legend, own, type LaterComponents } from './components.ts';
import { DateControl } from './date/component.tsx';
import { DateTimeControl } from './date-time/component.tsx';
import { FileControl } from './file/component.tsx';
import { MonthYearControl } from './month-year/component.tsx';
import { MultiChoiceControl } from './multi-choice/component.tsx';
import { NoticeControl } from './notice/component.tsx';
import { RegistrationControl } from './registration/component.tsx';
import { StartDateControl } from './start-date/component.tsx';
import { TypeAheadControl } from './type-ahead/component.tsx';
import { VehicleControl } from './vehicle/component.tsx';
import { WorkedOutControl } from './worked-out/component.tsx';

export const laterComponents: LaterComponents = {
  address: { Control: AddressControl, caption: legend, showsPartErrors: true },
  cascadingChoice: { Control: CascadingChoiceControl, caption: legend },
  codeLookup: { Control: CodeLookupControl, caption: legend },
  date: { Control: DateControl, caption: legend },
  dateTime: { Control: DateTimeControl, caption: legend },
  file: { Control: FileControl, caption: label },
  monthYear: { Control: MonthYearControl, caption: legend },
  multiChoice: { Control: MultiChoiceControl, caption: legend },
  notice: { Control: NoticeControl, caption: own },
  registration: { Control: RegistrationControl, caption: label },
  startDate: { Control: StartDateControl, caption: legend },
  typeAhead: { Control: TypeAheadControl, caption: label },
  vehicle: { Control: VehicleControl, caption: legend },
  workedOut: { Control: WorkedOutControl, caption: label },
};

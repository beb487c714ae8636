import type { ComponentType } from 'react';
import type { Input } from '#schemas/generated/config.ts';
import type { Field } from '../react/field.ts';
import { AddressControl } from './address/component.tsx';
import { CascadingChoiceControl } from './cascading-choice/component.tsx';
import { CheckboxControl } from './checkbox/component.tsx';
import { ChoiceControl, isSelect } from './choice/component.tsx';
import { CodeLookupControl } from './code-lookup/component.tsx';
import { DateTimeControl } from './date-time/component.tsx';
import { DateControl } from './date/component.tsx';
import type { WidgetDefinition } from './definition.ts';
import type { WidgetType } from './definitions.ts';
import { EmailControl } from './email/component.tsx';
import { FileControl } from './file/component.tsx';
import { MonthYearControl } from './month-year/component.tsx';
import { MultiChoiceControl } from './multi-choice/component.tsx';
import { NameControl } from './name/component.tsx';
import { NoticeControl } from './notice/component.tsx';
import { NumberControl } from './number/component.tsx';
import { PhoneControl } from './phone/component.tsx';
import { PostcodeControl } from './postcode/component.tsx';
import { RegistrationControl } from './registration/component.tsx';
import { StartDateControl } from './start-date/component.tsx';
import { TextControl } from './text/component.tsx';
import { TypeAheadControl } from './type-ahead/component.tsx';
import { VehicleControl } from './vehicle/component.tsx';
import { WorkedOutControl } from './worked-out/component.tsx';
import { YesNoControl } from './yes-no/component.tsx';

/** The half of a widget that only the browser has. */
export interface WidgetComponent {
  Control: ComponentType<Field>;
  /** How the question is put: as one control's label, a fieldset's legend, or by the widget. */
  caption: (input: Input) => 'label' | 'legend' | 'own';
  /** It shows an error in one part of its value beside that part. */
  showsPartErrors?: boolean;
}

const label = (): 'label' => 'label';
const legend = (): 'legend' => 'legend';
const own = (): 'own' => 'own';

export const components: Record<WidgetType, WidgetComponent> = {
  address: { Control: AddressControl, caption: legend, showsPartErrors: true },
  cascadingChoice: { Control: CascadingChoiceControl, caption: legend },
  checkbox: { Control: CheckboxControl, caption: own },
  choice: { Control: ChoiceControl, caption: (input) => (isSelect(input) ? 'label' : 'legend') },
  codeLookup: { Control: CodeLookupControl, caption: legend },
  date: { Control: DateControl, caption: legend },
  dateTime: { Control: DateTimeControl, caption: legend },
  email: { Control: EmailControl, caption: label },
  file: { Control: FileControl, caption: label },
  monthYear: { Control: MonthYearControl, caption: legend },
  multiChoice: { Control: MultiChoiceControl, caption: legend },
  name: { Control: NameControl, caption: label },
  notice: { Control: NoticeControl, caption: own },
  number: { Control: NumberControl, caption: label },
  phone: { Control: PhoneControl, caption: label },
  postcode: { Control: PostcodeControl, caption: label },
  registration: { Control: RegistrationControl, caption: label },
  startDate: { Control: StartDateControl, caption: legend },
  text: { Control: TextControl, caption: label },
  typeAhead: { Control: TypeAheadControl, caption: label },
  vehicle: { Control: VehicleControl, caption: legend },
  workedOut: { Control: WorkedOutControl, caption: label },
  yesNo: { Control: YesNoControl, caption: legend },
};

/** Both halves of a widget, as a program that embeds the renderer gives one. */
export interface Widget extends Pick<WidgetDefinition, 'read' | 'summarise' | 'identity'> {
  Control: WidgetComponent['Control'];
  /** A label unless given. */
  caption?: ReturnType<WidgetComponent['caption']>;
}

export function componentOf(
  type: WidgetType,
  { widget }: Input & { widget?: Widget },
): WidgetComponent {
  return widget
    ? { Control: widget.Control, caption: () => widget.caption ?? 'label' }
    : components[type];
}

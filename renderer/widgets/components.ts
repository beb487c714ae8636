import type { ComponentType } from 'react';
import type { Input } from '#schemas/generated/config.ts';
import type { Field } from '../react/field.ts';
import { CheckboxControl } from './checkbox/component.tsx';
import { ChoiceControl, isSelect } from './choice/component.tsx';
import type { WidgetDefinition } from './definition.ts';
import type { WidgetType } from './definitions.ts';
import { EmailControl } from './email/component.tsx';
import { NameControl } from './name/component.tsx';
import { NumberControl } from './number/component.tsx';
import { PhoneControl } from './phone/component.tsx';
import { PostcodeControl } from './postcode/component.tsx';
import { TextControl } from './text/component.tsx';
import { YesNoControl } from './yes-no/component.tsx';

/** The half of a widget that only the browser has. */
export interface WidgetComponent {
  Control: ComponentType<Field>;
  /** How the question is put: as one control's label, a fieldset's legend, or by the widget. */
  caption: (input: Input) => 'label' | 'legend' | 'own';
  /** It shows an error in one part of its value beside that part. */
  showsPartErrors?: boolean;
}

export const label = (): 'label' => 'label';
export const legend = (): 'legend' => 'legend';
export const own = (): 'own' => 'own';

/** The plain boxes and choices, which nearly every form has. */
export const components = {
  checkbox: { Control: CheckboxControl, caption: own },
  choice: { Control: ChoiceControl, caption: (input) => (isSelect(input) ? 'label' : 'legend') },
  email: { Control: EmailControl, caption: label },
  name: { Control: NameControl, caption: label },
  number: { Control: NumberControl, caption: label },
  phone: { Control: PhoneControl, caption: label },
  postcode: { Control: PostcodeControl, caption: label },
  text: { Control: TextControl, caption: label },
  yesNo: { Control: YesNoControl, caption: legend },
} satisfies Partial<Record<WidgetType, WidgetComponent>>;

export type LaterComponents = Record<Exclude<WidgetType, keyof typeof components>, WidgetComponent>;

/** Both halves of a widget, as a program that embeds the renderer gives one. */
export interface Widget extends Pick<WidgetDefinition, 'read' | 'summarise' | 'identity'> {
  Control: WidgetComponent['Control'];
  /** A label unless given. */
  caption?: ReturnType<WidgetComponent['caption']>;
}

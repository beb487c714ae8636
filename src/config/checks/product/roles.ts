import { locate } from '#renderer/engine/index.ts';
import type { InputType, Roles } from '#schemas/generated/config.ts';
import { errorAt } from '../../findings.ts';
import { isInDoubt } from '../../report.ts';
import { positionOf } from '../../source/positions.ts';
import { quoted } from '../../suggest.ts';
import { eachScheme } from '../check.ts';
import { inputFault } from '../references/locate-input.ts';

/** The widgets whose values insurance code can read in each role. */
const widgetsByRole: Record<string, readonly InputType[]> = {
  firstName: ['name', 'text'],
  lastName: ['name', 'text'],
  companyName: ['name', 'text'],
  companyAddress: ['address'],
  dateOfBirth: ['date'],
  address: ['address'],
  email: ['email'],
  phone: ['phone', 'text'],
  vehicle: ['vehicle'],
  registration: ['registration'],
  startDate: ['startDate', 'date'],
  voluntaryExcess: ['choice', 'number'],
} satisfies Record<keyof Roles, readonly InputType[]>;

export const roles = eachScheme(({ settings, questionnaire }, brand) => {
  const cast: Partial<Roles> = settings.roles ?? {};
  return Object.entries(cast).flatMap(([role, input]) => {
    const at = positionOf(cast, role);
    const fault = inputFault(questionnaire, undefined, { input });
    if (fault) return isInDoubt(brand, input) ? [] : [errorAt(at, fault.rule, fault.message)];
    const type = locate(questionnaire, undefined, { input })?.place.question.input.type;
    const widgets = widgetsByRole[role];
    if (!type || !widgets || widgets.includes(type)) return [];
    const message = `"${input}" is a ${type} input, and this role needs ${quoted(widgets, 'disjunction')}.`;
    return [errorAt(at, 'wrong-widget', message)];
  });
});

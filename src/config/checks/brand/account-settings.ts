import { errorAt } from '../../findings.ts';
import { positionOf } from '../../source/positions.ts';
import { eachBrand, refer } from '../check.ts';

export const accountSettings = eachBrand((brand) =>
  (brand.settings.accountSettings ?? []).flatMap((setting) => {
    const form = brand.forms.get(setting.form);
    const known = [...brand.forms.keys()];
    if (!form)
      return refer(brand, setting, 'form', { rule: 'unknown-section', what: 'a form', known });
    // An input that is missing for a fault of its own has been reported already.
    if (form.inputs.length <= 1) return [];
    const message = `A setting's form has one input, and "${form.id}" has ${form.inputs.length}. Put them in a group.`;
    return [errorAt(positionOf(setting, 'form'), 'unknown-input', message)];
  }),
);

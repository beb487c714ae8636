import ObjectField from '@rjsf/core/lib/components/fields/ObjectField.js';
import StringField from '@rjsf/core/lib/components/fields/StringField.js';
import { englishStringTranslator } from '@rjsf/utils';

/**
 * The build puts this in place of RJSF's default registry. An outline holds only objects, arrays
 * and strings, and the theme brings its own array field, templates and widgets.
 */
export default function getDefaultRegistry(): object {
  return {
    fields: { ObjectField, StringField },
    templates: { ButtonTemplates: {} },
    widgets: {},
    formContext: {},
    translateString: englishStringTranslator,
  };
}

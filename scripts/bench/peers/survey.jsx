import { createRoot } from 'react-dom/client';
import { Model } from 'survey-core';
import 'survey-core/survey-core.css';
import { Survey } from 'survey-react-ui';
import { labelOf, largestNumber, options, rowQuestions, textLength } from '../pages/questions.js';
import { form, offer } from '../pages/stage.js';

const kinds = {
  text: {
    type: 'text',
    validators: [{ type: 'text', minLength: textLength.min, maxLength: textLength.max }],
  },
  number: { type: 'text', validators: [{ type: 'numeric', minValue: 0, maxValue: largestNumber }] },
  yesNo: { type: 'boolean' },
  choice: { type: 'radiogroup', choices: options },
};

function elementOf({ name, kind, when, atLeast }, scope = '') {
  const { validators = [], ...rest } = kinds[kind];
  const bound = { type: 'expression', expression: `{${scope}${name}} >= {${scope}${atLeast}}` };
  return {
    ...rest,
    name,
    title: labelOf(name),
    isRequired: true,
    validators: atLeast ? [...validators, bound] : validators,
    visibleIf: when && `{${when[0]}} = ${JSON.stringify(when[1])}`,
  };
}

const rows = {
  type: 'paneldynamic',
  name: 'rows',
  templateElements: rowQuestions.map((question) => elementOf(question, 'panel.')),
};

offer((root) => {
  const model = new Model({
    textUpdateMode: 'onTyping',
    checkErrorsMode: 'onValueChanged',
    elements: [...form.questions.map((question) => elementOf(question)), rows],
  });
  model.data = form.answers;
  createRoot(root).render(<Survey model={model} />);
});

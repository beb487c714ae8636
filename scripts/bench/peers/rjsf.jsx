import Form from '@rjsf/mui';
import { customizeValidator } from '@rjsf/validator-ajv8';
import { createRoot } from 'react-dom/client';
import { byName } from '../pages/questions.js';
import { form, offer } from '../pages/stage.js';
import { schemaOf } from './json-schema.js';

const { questions, answers } = form;
const schema = schemaOf(
  questions,
  questions.filter(({ when }) => !when),
);
const radios = questions.filter(({ kind }) => kind === 'yesNo' || kind === 'choice');
const uiSchema = {
  ...byName(radios, () => ({ 'ui:widget': 'radio' })),
  'ui:order': [...questions.map(({ name }) => name), '*'],
};
const validator = customizeValidator({ ajvOptionsOverrides: { $data: true } });

offer((root) =>
  createRoot(root).render(
    <Form {...{ schema, uiSchema, validator }} formData={answers} liveValidate="onChange" />,
  ),
);

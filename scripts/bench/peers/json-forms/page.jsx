import { createAjv } from '@jsonforms/core';
import { materialCells, materialRenderers } from '@jsonforms/material-renderers';
import { JsonForms } from '@jsonforms/react';
import { createRoot } from 'react-dom/client';
import { form, offer } from '../../pages/stage.js';
import { schemaOf } from '../json-schema.js';

const controlOf = ({ name, kind, when }) => ({
  type: 'Control',
  scope: `#/properties/${name}`,
  ...(kind === 'choice' && { options: { format: 'radio' } }),
  ...(when && {
    rule: {
      effect: 'SHOW',
      condition: { scope: `#/properties/${when[0]}`, schema: { const: when[1] } },
    },
  }),
});

const { questions, answers } = form;
const settings = {
  schema: schemaOf(questions, questions),
  uischema: { type: 'VerticalLayout', elements: [...questions, { name: 'rows' }].map(controlOf) },
  renderers: materialRenderers,
  cells: materialCells,
  ajv: createAjv({ $data: true }),
};

offer((root) => createRoot(root).render(<JsonForms {...settings} data={answers} />));

import { Form, FormsProvider, linkValidators } from 'coverform/renderer';
import 'coverform/renderer/style.css';
import { createRoot } from 'react-dom/client';
import { configurationOf } from './configuration.js';
import { form, kinds, offer, size } from './stage.js';

// Compiled ahead and loaded as a script, as in the app.
const compiled = await import(/* @vite-ignore */ `/validators-${kinds}-${size}.js`);
const configuration = configurationOf(form.questions);
const files = { keep: async (file) => ({ fileId: 'new', fileName: file.name, size: file.size }) };

offer((root) => {
  const forms = {
    ...configuration,
    validators: linkValidators(compiled),
    today: '2026-12-01',
    files,
  };
  createRoot(root).render(
    <FormsProvider forms={forms}>
      <Form
        formId="form"
        answers={{ form: form.answers }}
        submitLabel="Continue"
        onSubmit={() => {}}
      />
    </FormsProvider>,
  );
});

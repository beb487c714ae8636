// The least that an app on stock RJSF and MUI can load.
import Form from '@rjsf/mui';
import validator from '@rjsf/validator-ajv8';
import { createRoot } from 'react-dom/client';

const schema = { type: 'object', properties: { name: { type: 'string' } } };

createRoot(document.getElementById('root')).render(<Form schema={schema} validator={validator} />);

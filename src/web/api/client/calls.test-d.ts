// Never run: `npm run typecheck` fails if any of these is accepted.
import { publicApi as api } from './calls.ts';

// @ts-expect-error There is no such path.
await api.get('/api/policy');
// @ts-expect-error The path has no such method.
await api.delete('/api/policies');
// @ts-expect-error A parameter is missing.
await api.get('/api/policies/{policyId}');
// @ts-expect-error There is no such parameter.
await api.get('/api/policies', { query: { schemeCode: '', number: '' } });
// @ts-expect-error There is no such field.
await api.post('/api/policyholder/email', { body: { email: '', name: '' } });
// @ts-expect-error The reply has no such field.
await api.get('/api/policyholder').then(({ surname }) => surname);

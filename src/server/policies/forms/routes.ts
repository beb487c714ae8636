import { shape, type Api } from '#server/platform/http/api.ts';
import type { Services } from '#server/platform/services.ts';
import { checkForm } from './service.ts';

export function formRoutes(api: Api, services: Services): void {
  api.post(
    '/form/validation/:form',
    {
      config: { access: 'session' },
      schema: {
        summary: "Check a form's answers without storing them",
        params: shape('FormParams'),
        body: shape('FormValidationRequest'),
        response: { 200: shape('FormValidation') },
      },
    },
    ({ caller, params, body }) => checkForm(services, caller, params.form, body),
  );
}

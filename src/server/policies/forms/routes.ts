import { shape, type Api, type Services } from '#server/platform/index.ts';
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

import { cleanup, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import i18next from 'i18next';
import { initReactI18next } from 'react-i18next';
import { afterEach, vi } from 'vitest';
import { buildQuestionnaire } from '#renderer/engine/questionnaire.ts';
import { compileValidators } from '#renderer/engine/schemas/compile-validators.ts';
import { englishWording } from '#renderer/engine/words/english.ts';
import { Form } from '#renderer/react/form.tsx';
import { RendererProvider } from '#renderer/react/renderer-provider.tsx';
import { examplesToday } from '#renderer/widgets/examples.ts';
import * as laterComponents from '#renderer/widgets/later-components.ts';

await i18next.use(initReactI18next).init({
  lng: 'en',
  resources: { en: { translation: englishWording() } },
  interpolation: { escapeValue: false },
});
Element.prototype.scrollIntoView = () => {};
afterEach(cleanup);

const timeZone = 'Europe/London';
const viewer = { anonymous: true, admin: false, permissions: [] };
const context = {
  today: examplesToday,
  timeZone,
  features: {},
  scheme: 's',
  policy: false,
  viewer,
};

/** Draws a form outside the sections. A question's label is its dotted name unless it is given one. */
export function renderForm(
  inputs,
  { wording = {}, saved, lookups = {}, files = {}, reply, validators, keeper }: any = {},
) {
  const questionnaire = buildQuestionnaire({ sections: [], forms: [{ id: 'f', inputs }] });
  const questions = new Proxy(wording, { get: (own, label) => own[label] ?? { label } });
  const renderer: any = {
    environment: {
      questionnaire,
      validators: validators ?? compileValidators(questionnaire),
      context,
    },
    voice: {
      wording: { f: { questions } },
      translate: i18next.t,
      formats: { locale: 'en-GB', currency: 'GBP', timeZone },
    },
    lookups,
    files,
    components: laterComponents,
    helpUrl: () => 'about:blank',
    supportUrl: '/contact',
  };
  const onSubmit = vi.fn(async (_data) => reply);
  const page = (answers) => (
    <RendererProvider {...renderer}>
      <Form
        formId="f"
        keeper={keeper}
        answers={{ f: answers }}
        onSubmit={onSubmit}
        submitLabel="Continue"
      />
    </RendererProvider>
  );
  const { rerender } = render(page(saved));
  const user = userEvent.setup();
  const press = async (name) => user.click(await screen.findByRole('button', { name }));
  /** Presses Continue, and gives what was handed over, if anything was. */
  const submit = async () => {
    onSubmit.mockClear();
    await user.click(screen.getByText('Continue'));
    return onSubmit.mock.calls[0]?.[0];
  };
  return { user, press, submit, refresh: (answers) => rerender(page(answers)) };
}

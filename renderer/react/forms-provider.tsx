// All that Coverform's own app gives a form, with defaults, for an app that uses the renderer alone.
import { useMemo, type ReactNode } from 'react';
import { I18nextProvider } from 'react-i18next';
import type { Formats, FormWording, InterfaceWording, Terms } from '#schemas/generated/config.ts';
import type { Context, Validators } from '../engine/evaluation.ts';
import { buildQuestionnaire, flatten } from '../engine/questionnaire.ts';
import { englishWording } from '../engine/words/english.ts';
import { createI18n, translateWith } from '../engine/words/translator.ts';
import type { Widget } from '../widgets/components.ts';
import type { WidgetDefinition } from '../widgets/definition.ts';
import * as laterComponents from '../widgets/later-components.ts';
import { withWidgets, type OwnQuestions } from '../widgets/own-widgets.ts';
import type { FileStore } from './file-store.ts';
import type { LookupPort } from './lookup-port.ts';
import { RendererProvider, type Renderer } from './renderer-provider.tsx';
import './styles/alone.css';

/** `Own` names the types of question that `widgets` adds. */
export interface Forms<Own extends string = never> {
  questions: OwnQuestions<Own>;
  widgets?: Record<Own, Widget>;
  /** By form id. */
  wording: Record<string, FormWording>;
  /** As `yyyy-MM-dd`. */
  today: string;
  /** Needed once a question has a `schema`. */
  validators?: Validators;
  /** What conditions on the viewer and on features are tested against. */
  context?: Partial<Pick<Context, 'viewer' | 'features'>>;
  formats?: Formats;
  /** Laid over the English of locales/en/form.json and errors.json. */
  interfaceWording?: InterfaceWording;
  /** Laid over locales/en/terms.json, as in `{ vehicle: 'van' }`. */
  terms?: Terms;
  /** Only the methods that the widgets in use call. */
  lookups?: Partial<LookupPort>;
  /** Needed once a question is a `file`. */
  files?: FileStore;
  helpUrl?: (helpLink: string) => string;
  supportUrl?: string;
}

const britain: Formats = { locale: 'en-GB', currency: 'GBP', timeZone: 'Europe/London' };
const anybody = { anonymous: true, admin: false, permissions: [] };

const absent = (method: keyof LookupPort) => (): Promise<never> =>
  Promise.reject(new Error(`FormsProvider was given no lookups.${method}.`));

const noLookups: LookupPort = {
  search: absent('search'),
  entry: absent('entry'),
  vehicleByRegistration: absent('vehicleByRegistration'),
  makes: absent('makes'),
  models: absent('models'),
  vehicles: absent('vehicles'),
  searchAddresses: absent('searchAddresses'),
  address: absent('address'),
};

function environmentOf<Own extends string>(
  forms: Forms<Own>,
  { timeZone }: Formats,
): Renderer['environment'] {
  const { today, validators = new Map() } = forms;
  const widgetOf = (type: Own): WidgetDefinition => {
    const widget = forms.widgets?.[type];
    if (widget) return { ...widget, errors: [] };
    throw new Error(`"${type}" is not a type of question. Give FormsProvider a widget for it.`);
  };
  const questionnaire = buildQuestionnaire(withWidgets(forms.questions, widgetOf));
  const unchecked = [...questionnaire.forms.values()]
    .flatMap(flatten)
    .find(({ id, input }) => input.schema && !validators.has(id));
  if (unchecked) {
    throw new Error(
      `"${unchecked.id}" has a schema, so FormsProvider needs validators for it. See coverform/renderer/validators.`,
    );
  }
  const context = {
    today,
    timeZone,
    scheme: '',
    policy: false,
    features: {},
    viewer: anybody,
    ...forms.context,
  };
  return { questionnaire, validators, context };
}

/** Keep `forms` stable: a new one renders every question again. */
export function FormsProvider<Own extends string = never>({
  forms,
  children,
}: {
  forms: Forms<Own>;
  children: ReactNode;
}): ReactNode {
  const { i18n, renderer } = useMemo(() => {
    const { wording, formats = britain, helpUrl = (link) => link, supportUrl = '/' } = forms;
    const words = createI18n(formats.locale, englishWording(forms.terms));
    words.addResourceBundle(
      formats.locale,
      'translation',
      forms.interfaceWording ?? {},
      true,
      true,
    );
    const made: Renderer = {
      environment: environmentOf(forms, formats),
      voice: { wording, formats, translate: translateWith(words) },
      lookups: { ...noLookups, ...forms.lookups },
      files: forms.files,
      components: laterComponents,
      helpUrl,
      supportUrl,
    };
    return { i18n: words, renderer: made };
  }, [forms]);
  return (
    <I18nextProvider i18n={i18n}>
      <RendererProvider {...renderer}>{children}</RendererProvider>
    </I18nextProvider>
  );
}

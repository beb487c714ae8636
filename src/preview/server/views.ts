// What the app draws, which changes with the folder and not with the answers.
import { everyPlace } from '#authoring/conditions/sources.ts';
import { dependenciesOf } from '#authoring/explain/dependencies.ts';
import { questionsFor } from '#domain/product.ts';
import {
  buildQuestionnaire,
  compileValidatorModule,
  type QuestionnaireSource,
} from '#renderer/engine/index.ts';
import { examples, examplesToday, type WidgetType } from '#renderer/widgets/index.ts';
import type { Diagram, ProductPreview, Stage } from '../protocol.ts';
import type { Scene } from './scene.ts';

const validatorsOf = (source: QuestionnaireSource): string =>
  compileValidatorModule(buildQuestionnaire(source));

/** The same projection as the real server gives this role. */
export function productView({
  brand,
  product,
  language,
  environment,
  voice,
}: Scene): ProductPreview {
  const questions = questionsFor(product, environment.context.viewer);
  return {
    ...questions,
    wording: voice.wording,
    validators: validatorsOf(questions),
    context: environment.context,
    brand: { ...brand.settings, formats: voice.formats },
    interfaceWording: brand.interfaceWording[language] ?? {},
    journey: product.questionnaire.sections.map(({ id }) => id),
  };
}

export function diagramView({ product }: Scene): Diagram {
  const links = dependenciesOf(product);
  const linked = new Set(links.flatMap(({ from, to }) => [from, to]));
  const questions = everyPlace(product.questionnaire)
    .filter(({ question }) => linked.has(question.id))
    .map(({ question: { id, formId, dottedName } }) => ({
      id,
      formId,
      label: dottedName || '(the whole section)',
    }));
  return { questions, links };
}

const isWidgetType = (name: string): name is WidgetType => name in examples;

/** A form for each example of each widget. One that searches a table borrows the product's. */
export function galleryView({ product, environment }: Scene): Stage {
  const inputs = everyPlace(product.questionnaire).map(({ question }) => question.input);
  const shown = Object.keys(examples)
    .filter(isWidgetType)
    .flatMap((type) =>
      Object.entries(examples[type]).map(([title, { input, wording }]) => {
        const table = inputs.find((each) => each.type === type)?.meta?.table;
        const own = {
          name: 'myQuestion',
          type,
          ...input,
          ...(table && { meta: { ...input?.meta, table } }),
        };
        return {
          form: { id: `${type}-${title}`, inputs: [own] },
          words: { title, questions: { [own.name]: wording } },
        };
      }),
    );
  const source = { sections: [], forms: shown.map(({ form }) => form) };
  return {
    ...source,
    wording: Object.fromEntries(shown.map(({ form, words }) => [form.id, words])),
    validators: validatorsOf(source),
    context: { ...environment.context, today: examplesToday },
  };
}

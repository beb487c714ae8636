// What can be said of, and done with, the answers that the author has typed.
import { pathWithin, requireWritable } from '#authoring/editing/layer-files.ts';
import { expectationOf, writeExample } from '#authoring/examples/write-example.ts';
import { chargesInWords } from '#authoring/explain/charge-words.ts';
import { explainLines, rulesInForce } from '#authoring/explain/price.ts';
import { explainQuestions } from '#authoring/explain/questions.ts';
import { answerAll } from '#authoring/population/answer-all.ts';
import { exampleAnswers } from '#authoring/population/generate.ts';
import { seededRandom } from '#authoring/population/random.ts';
import { surveyOf } from '#authoring/population/survey.ts';
import { runsOf } from '#domain/credit/payments.ts';
import { quoteExample } from '#domain/proposal/changes/example.ts';
import { tariffOf } from '#domain/rating/edition.ts';
import { paymentSchedules } from '#domain/rating/premium.ts';
import { evaluate } from '#renderer/engine/index.ts';
import type { Answers, Example } from '#schemas/generated/config.ts';
import type { Inspection } from '../protocol.ts';
import { Refusal } from './refusal.ts';
import type { Scene } from './scene.ts';

/** The covers and the promotion of the example that they began as go with them. */
function asExample(
  { product: { definition }, environment, example }: Scene,
  answers: Answers,
): Example {
  return {
    brand: definition.brand,
    scheme: definition.schemeCode,
    today: environment.context.today,
    answers: exampleAnswers(evaluate(environment, answers)),
    optionalCovers: example?.optionalCovers,
    promotion: example?.promotion,
  };
}

export function inspect(scene: Scene, answers: Answers): Inspection {
  const { product, environment, voice } = scene;
  const { definition } = product;
  const evaluation = evaluate(environment, answers);
  const { result, state } = quoteExample(product, asExample(scene, answers), voice.translate);
  const isComplete = result.errors.length === 0;
  return {
    questions: explainQuestions({ product, evaluation, voice }),
    result,
    schedules: paymentSchedules(definition, state).map((schedule) => ({
      ...schedule,
      runs: schedule.instalments && runsOf(schedule.instalments),
    })),
    charges: chargesInWords(result.premium ?? {}, definition.formats),
    lines: isComplete
      ? explainLines(evaluation, tariffOf(definition, state), definition.formats)
      : [],
    rules: isComplete ? rulesInForce(evaluation, definition) : [],
  };
}

/** Makes up an answer to each required question that is still blank. */
export function fillIn({ product, environment }: Scene, answers: Answers): Answers {
  const survey = surveyOf(product, environment.context.today);
  const filled = answerAll(survey, answers, { random: seededRandom('preview'), terse: true });
  return { ...answers, ...exampleAnswers(evaluate(environment, filled)) };
}

/** It expects what the answers give now, so `check` notices when that changes. */
export async function saveExample(
  folder: string,
  scene: Scene,
  { name, description, answers }: { name: string; description?: string; answers: Answers },
): Promise<string> {
  if (!/^[a-z\d][a-z\d-]{0,59}$/.test(name)) {
    throw new Refusal(
      400,
      'Use small letters, digits and hyphens for the name, such as young-driver.',
    );
  }
  const example = asExample(scene, answers);
  const expect = expectationOf(quoteExample(scene.product, example, String).result);
  requireWritable(folder);
  const file = pathWithin(folder, `${scene.brand.id}/examples/${name}.json`);
  await writeExample(file, { description: description || undefined, ...example, expect }).catch(
    (error: unknown) => {
      const isTaken = error instanceof Error && 'code' in error && error.code === 'EEXIST';
      throw isTaken
        ? new Refusal(409, `There is already an example called ${name}. Choose another name.`)
        : error;
    },
  );
  return file;
}

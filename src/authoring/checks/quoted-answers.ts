import { eachScheme } from '#config/checks/check.ts';
import { inputFault } from '#config/checks/references/locate-input.ts';
import { placesIn } from '#config/checks/references/mentions.ts';
import { errorAt } from '#config/findings.ts';
import { isInDoubt } from '#config/report.ts';
import type { Rule } from '#config/rules.ts';
import { positionOf } from '#config/source/positions.ts';
import { visitor } from '#domain/product.ts';
import {
  buildQuestionnaire,
  filledKeys,
  inputsQuotedIn,
  isLoop,
  locate,
  projectQuestions,
  type Place,
} from '#renderer/engine/index.ts';

/** A quote that finds no answer would leave its stand-in words there for good. */
export const quotedAnswers = eachScheme(({ questionnaire, sections, forms, code }, brand) => {
  const audience = { ...visitor, scheme: code, features: brand.settings.features ?? {} };
  const projected = buildQuestionnaire(projectQuestions({ sections, forms }, audience));
  const told = new Set(placesIn(projected).map(({ path }) => path));

  const faultOf = (place: Place, input: string): { rule: Rule; message: string } | undefined => {
    const fault = inputFault(questionnaire, place.parent, { input });
    const quoted = locate(questionnaire, place.parent, { input })?.place;
    if (fault || !quoted) return fault;
    if (isLoop(quoted))
      return {
        rule: 'unknown-input',
        message: `"${input}" is a list, with no one answer to quote.`,
      };
    if (told.has(quoted.path) || !told.has(place.path)) return undefined;
    return {
      rule: 'server-only',
      message: `"${input}" is kept from customers, so this text cannot quote it.`,
    };
  };

  return [...brand.wording.values()].flatMap((wording) =>
    placesIn(questionnaire).flatMap((place) => {
      const { formId, dottedName } = place.question;
      const words = wording.forms.get(formId)?.questions?.[dottedName] ?? {};
      return filledKeys.flatMap((key) =>
        inputsQuotedIn(words[key] ?? '').flatMap((input) => {
          const fault = !isInDoubt(brand, input) && faultOf(place, input);
          return fault ? [errorAt(positionOf(words, key), fault.rule, fault.message)] : [];
        }),
      );
    }),
  );
});

// Repeats a search for each role and day, and only as often as that can change its outcome.
import { referencesOf } from '#domain/product.ts';
import type { Context } from '#renderer/engine/index.ts';
import type { Model } from './model.ts';
import type { Role } from './roles.ts';
import { search, type Found, type Outcome, type Quest } from './search.ts';

export type Setting = Pick<Context, 'scheme' | 'features'>;

export type Explored = Exclude<Outcome, Found> | (Found & { role: Role });

export function settingOf({ scheme, brand }: Model): Setting {
  return { scheme: scheme.code, features: brand.settings.features ?? {} };
}

/** Finds answers for any one of the roles, in any one of the settings. */
export function explore(
  model: Model,
  quest: Quest,
  roles: readonly Role[],
  settings: readonly Setting[] = [settingOf(model)],
): Explored {
  const { questionnaire, validators, brand, days } = model;
  const failed: { context: Context; read: (string | symbol)[] }[] = [];
  let worst: Exclude<Outcome, Found> | undefined;
  for (const setting of settings) {
    for (const today of days) {
      for (const role of roles) {
        const { viewer, policy } = role;
        const context = { ...setting, today, timeZone: 'UTC', viewer, policy };
        const isRepeat = failed.some((each) =>
          each.read.every((key) => Reflect.get(each.context, key) === Reflect.get(context, key)),
        );
        if (isRepeat) continue;

        const read = new Set<string | symbol>();
        const watched = new Proxy(context, {
          get: (target, key) => read.add(key) && Reflect.get(target, key),
        });
        const references = referencesOf(brand, { today });
        const outcome = search(
          model,
          { questionnaire, validators, references, context: watched },
          quest,
        );
        if (outcome.verdict === 'found') return { ...outcome, role };
        if (outcome.verdict !== 'none') return outcome;
        failed.push({ context, read: [...read] });
        worst ??= outcome;
      }
    }
  }
  return worst ?? { verdict: 'none', goals: new Set(), questions: new Set() };
}

// A browser imports its validators as a script, which carries no token. So there are just two
// modules for a configuration, and only staff are told the hash of the one with their questions.
import { contentHash } from '#config/hash.ts';
import { questionsFor, visitor, type Product } from '#domain/product.ts';
import { compileValidatorModule } from '#renderer/engine/compile-validators.ts';
import type { Viewer } from '#renderer/engine/evaluation.ts';
import { buildQuestionnaire, type Questionnaire } from '#renderer/engine/questionnaire.ts';

interface ValidatorModule {
  hash: string;
  code: string;
}

type Modules = Record<'customer' | 'staff', ValidatorModule>;

const compiled = new WeakMap<Product, Modules>();

function toModule(questionnaire: Questionnaire): ValidatorModule {
  const code = compileValidatorModule(questionnaire);
  return { hash: contentHash(code), code };
}

function modulesOf(product: Product): Modules {
  const modules = compiled.get(product) ?? {
    customer: toModule(buildQuestionnaire(questionsFor(product, visitor))),
    staff: toModule(product.questionnaire),
  };
  compiled.set(product, modules);
  return modules;
}

export function validatorsUrl(product: Product, { admin, permissions }: Viewer): string {
  const { hash } = modulesOf(product)[admin || permissions.length > 0 ? 'staff' : 'customer'];
  return `/api/validators/${product.hash}/${hash}.js`;
}

export function validatorCode(product: Product, moduleHash: string): string | undefined {
  return Object.values(modulesOf(product)).find(({ hash }) => hash === moduleHash)?.code;
}

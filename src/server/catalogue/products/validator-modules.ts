// A browser imports its validators as a script, which carries no token. So there are just two
// modules for a configuration, and only staff are told the hash of the one with their questions.
import { contentHash } from '#config/hash.ts';
import { questionsFor, visitor, type Product } from '#domain/product.ts';
import {
  buildQuestionnaire,
  compileValidatorModule,
  type Questionnaire,
  type Viewer,
} from '#renderer/engine/index.ts';

interface ValidatorModule {
  hash: string;
  code: string;
}

const audiences = ['customer', 'staff'] as const;

type Audience = (typeof audiences)[number];

const compiled = new WeakMap<Product, Partial<Record<Audience, ValidatorModule>>>();

function toModule(questionnaire: Questionnaire): ValidatorModule {
  const code = compileValidatorModule(questionnaire);
  return { hash: contentHash(code), code };
}

function moduleOf(product: Product, audience: Audience): ValidatorModule {
  const modules = compiled.get(product) ?? {};
  compiled.set(product, modules);
  return (modules[audience] ??= toModule(
    audience === 'staff'
      ? product.questionnaire
      : buildQuestionnaire(questionsFor(product, visitor)),
  ));
}

export function validatorsUrl(product: Product, { admin, permissions }: Viewer): string {
  const { hash } = moduleOf(product, admin || permissions.length > 0 ? 'staff' : 'customer');
  return `/api/validators/${product.hash}/${hash}.js`;
}

export function validatorCode(product: Product, moduleHash: string): string | undefined {
  const audience = audiences.find((each) => moduleOf(product, each).hash === moduleHash);
  return audience && moduleOf(product, audience).code;
}

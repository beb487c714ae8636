// Lets a route name a shape from schemas/, and have its request and reply typed by it.
import type { Ajv, Options, ValidateFunction } from 'ajv';
import type {
  FastifyBaseLogger,
  FastifyInstance,
  FastifyTypeProvider,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
import { kept } from '#foundation/memo.ts';
import { valueAt } from '#providers/read-reply.ts';
import type { Shapes as AnswerShapes } from '#schemas/generated/answers.ts';
import type { Shapes as ApiShapes } from '#schemas/generated/api.ts';
import { createRequestAjv } from './request-ajv.ts';
import { namedSchemas } from './schemas.ts';

interface Shapes extends ApiShapes, AnswerShapes {}

/** A JSON Schema that carries its TypeScript type. `carries` is never set. */
export interface Shape<Type> {
  [keyword: string]: unknown;
  carries?: Type;
}

interface ShapeTypes extends FastifyTypeProvider {
  validator: this['schema'] extends Shape<infer Type> ? Type : unknown;
  serializer: this['schema'] extends Shape<infer Type> ? Type : unknown;
}

export type Api = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ShapeTypes
>;

export function shape<Name extends keyof Shapes>(name: Name): Shape<Shapes[Name]> {
  return { $ref: `${name}#` };
}

export function listOf<Type>(items: Shape<Type>): Shape<Type[]> {
  return { type: 'array', items };
}

export const text: Shape<string> = { type: 'string' };

/** A reply that is not JSON. */
export function fileOf<Type = string>(mediaType: string): Shape<Type> {
  return { content: { [mediaType]: { schema: { type: 'string' } } } };
}

export const noContent: Shape<void> = { type: 'null', description: 'Done' };

/** Each is compiled on first use: doing every route at start takes seconds. */
function validators(options?: Options): (schema: string) => ValidateFunction {
  let ajv: Ajv | undefined;
  const compiled = new Map<string, ValidateFunction>();
  return (schema) =>
    kept(compiled, schema, () => (ajv ??= createRequestAjv(options)).compile(JSON.parse(schema)));
}

// A body is taken as it is. A query is all text, and links gather parameters of their own.
const exact = validators();
const lenient = validators({ coerceTypes: true, removeAdditional: true });

export function withShapes(app: FastifyInstance): Api {
  for (const schema of namedSchemas()) app.addSchema(schema);
  app.setValidatorCompiler(({ schema, httpPart }) => {
    const source = JSON.stringify(schema);
    return (data) => {
      const validate = (httpPart === 'body' ? exact : lenient)(source);
      return validate(data) || { error: validate.errors ?? [] };
    };
  });
  // A route succeeds with the status that its schema gives, unless its handler sets another.
  app.addHook('preHandler', async ({ routeOptions: { schema } }, reply) => {
    const status = ['201', '204'].find((each) => valueAt(schema?.response, each));
    if (status) reply.code(Number(status));
  });
  app.setSerializerCompiler(() => (data) => JSON.stringify(data));
  return app.withTypeProvider<ShapeTypes>();
}

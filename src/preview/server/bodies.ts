// The schemas of what the app sends.
export const text = { type: 'string' };

export const object = (required: object, optional: object = {}): object => ({
  type: 'object',
  required: Object.keys(required),
  properties: { ...required, ...optional },
});

export const taking = (required: object, optional?: object): { schema: object } => ({
  schema: { body: object(required, optional) },
});

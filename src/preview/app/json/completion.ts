// Completion from the schemas that editors are given, by the same service that VS Code uses.
import { snippetCompletion, type CompletionSource } from '@codemirror/autocomplete';
import { getLanguageService, TextDocument, type JSONSchema } from 'vscode-json-languageservice';

const schemas = import.meta.glob<JSONSchema>('../../../../schemas/generated/editor/*.json', {
  eager: true,
  import: 'default',
});

export function completionFor(editor: string): CompletionSource {
  const service = getLanguageService({});
  const [, schema] =
    Object.entries(schemas).find(([path]) => path.endsWith(`/${editor}.json`)) ?? [];
  service.configure({
    allowComments: true,
    schemas: [{ uri: 'schema:kind', fileMatch: ['*'], schema }],
  });
  return async (context) => {
    if (!context.explicit && !context.matchBefore(/"\w*/)) return null;
    // A file's own `$schema` is a path on disk, which would be taken in place of the schema here.
    const text = context.state.doc.toString().replace('"$schema"', '"$ignore"');
    const document = TextDocument.create('file:///open.json', 'jsonc', 1, text);
    const position = document.positionAt(context.pos);
    const found = await service.doComplete(document, position, service.parseJSONDocument(document));
    const edits = (found?.items ?? []).flatMap(({ label, documentation, textEdit }) =>
      textEdit && 'range' in textEdit ? [{ ...textEdit, label, documentation }] : [],
    );
    const [first] = edits;
    if (!first) return null;
    return {
      from: document.offsetAt(first.range.start),
      to: document.offsetAt(first.range.end),
      filter: false,
      options: edits
        .filter(({ label }) =>
          label.replace('"', '').startsWith(context.matchBefore(/\w*/)?.text ?? ''),
        )
        .map(({ label, newText, documentation }) =>
          snippetCompletion(newText.replace(/\$(\d+)/g, '${$1}'), {
            label,
            info: typeof documentation === 'object' ? documentation.value : documentation,
          }),
        ),
    };
  };
}

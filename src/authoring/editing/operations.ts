// What an author can ask of a layer: a brand's own folder, or a base's.

/**
 * The way to a value in a merged document. An entry of a keyed list goes by its `name` or `id`, and
 * any other by its index: ['inputs', 'usage', 'schema', 'enum', 0].
 */
export type Path = readonly (string | number)[];

interface At {
  /** Within the layer's folder, such as sections/ID.json. It need not exist yet. */
  file: string;
  path: Path;
}

/** Each says what the merged result is to be. The layer then states only what differs. */
export type Operation =
  /** The value may be a whole question, or a whole document. With none, the key is taken away. */
  | ({ op: 'set'; value?: unknown } & At)
  /** Back to the base's. It also brings back an entry that the layer removed. */
  | ({ op: 'reset' } & At)
  /** The path is the list's. The entry goes last unless `before` names another. It may have `from`. */
  | ({ op: 'add'; value: unknown; before?: string | number } & At)
  /** The path is the entry's. `to` is another section's file, or another list, or both. */
  | ({ op: 'move'; before?: string | number; to?: At } & At)
  /** A question's wording goes with it. */
  | ({ op: 'remove' } & At)
  /** The path is a question's. References, wording, roles, examples and `renamedFrom` follow. */
  | ({ op: 'rename'; name: string } & At)
  /** The key is like ['forms', ID, 'questions', NAME, 'label']. No text is the base's. */
  | { op: 'word'; language: string; key: readonly string[]; text?: string | string[] }
  /** A whole file of the layer. With neither text nor bytes, it is deleted. */
  | { op: 'write'; file: string; text?: string; base64?: string };

/** By file within the layer, the version of its bytes. A file that is not there has none. */
export type Versions = Record<string, string>;

/** All of it is written, or none. It is one step to undo. */
export interface Edit {
  layer: string;
  label: string;
  operations: Operation[];
  /** If a file that it would write has another version now, the reply is 409. */
  basedOn: Versions;
  /** Edits in a row with the same key are undone together, as typing in one field should be. */
  coalesce?: string;
}

/** One JSON file of the language, with every layer up to the open one applied. */
export interface Document {
  /** The name of its schema for editors. */
  editor: string;
  /** The day, if this is a tariff as it stands from an edition. It inherits from the day before. */
  edition?: string;
  /** As merged, even where it does not fit the language. Wording is that of its language alone. */
  value: Record<string, unknown>;
  /** What it would be if the open layer had no such file. */
  inherited: Record<string, unknown>;
  /**
   * The layer that set each value, by its path joined with "/". An object or an entry has the layer
   * that began it. A condition, an expression and a list without keys are each one value.
   */
  origins: Record<string, string>;
  /** The section that lends each borrowed question, by the same paths. */
  lenders: Record<string, string>;
  /** The layer's own file does not parse, so only `write` can change it. */
  broken: boolean;
}

/** An edit that was not made, and why, in words for the author. */
export class EditError extends Error {}

/** Something else has changed a file since the author last saw it. */
export class Conflict extends EditError {}

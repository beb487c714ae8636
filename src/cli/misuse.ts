/** The command was typed wrongly. It ends with the message and the command's help. */
export class Misuse extends Error {
  override readonly name = 'Misuse';
}

export function misuse(message: string): never {
  throw new Misuse(message);
}

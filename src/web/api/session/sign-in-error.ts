/** A sign-in that did not work. `description` is the issuer's reason, which may name wording. */
export class SignInError extends Error {
  override readonly name = 'SignInError';
  readonly description: string | undefined;

  constructor(error: string, description?: string) {
    super([error, description].filter(Boolean).join(': '));
    this.description = description;
  }
}

/** An outside service gave no usable answer. The message is logged, so it holds no personal data. */
export class ProviderUnavailable extends Error {
  override readonly name = 'ProviderUnavailable';
  readonly provider: string;

  constructor(provider: string, reason: string) {
    super(`${provider} is unavailable: ${reason}`);
    this.provider = provider;
  }
}

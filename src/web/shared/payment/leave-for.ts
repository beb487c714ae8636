/** Long enough for a slow provider, yet the button is freed for someone who stopped the load. */
const timeoutMs = 15_000;

/** Goes to a provider's page. It resolves if this page is seen again, as Back can show it as it was. */
export function leaveFor(url: string): Promise<void> {
  return new Promise((resolve) => {
    addEventListener('pageshow', () => resolve(), { once: true });
    setTimeout(resolve, timeoutMs);
    location.assign(url);
  });
}

// A customer on a provider's hosted page, without a browser.

/** Where the page sent the customer. If it kept them, the error holds what it told them. */
async function submit(url: string, fields: Record<string, string>): Promise<string> {
  const response = await fetch(url, {
    method: 'POST',
    body: new URLSearchParams(fields),
    redirect: 'manual',
  });
  const page = await response.text();
  const location = response.headers.get('location');
  if (location) return location;
  const told = /role="alert">([^<]*)/.exec(page) ?? /<h2>([^<]*)/.exec(page);
  throw new Error(told?.[1] ?? `The page answered HTTP ${response.status}`);
}

/** Confirms 3-D Secure when a card asks for it. Rejects with the message for a decline. */
export function payByCard(url: string, number = '4242 4242 4242 4242') {
  return submit(url, { number, expiry: '12/99', cvc: '123', authentication: 'confirm' });
}

/** The first word of the name decides what becomes of the mandate and its payments. */
export function signMandate(url: string, name = 'Successful Payer') {
  return submit(url, { name, sortCode: '20-00-00', accountNumber: '55779911' });
}

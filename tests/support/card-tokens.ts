/** A token from the sandbox's page, as an admin would get it. */
export async function cardToken(origin: string, number = '4242 4242 4242 4242') {
  const body = new URLSearchParams({ number });
  const page = await (
    await fetch(`${origin}/sandbox/card-tokens`, { method: 'POST', body })
  ).text();
  const token = /<output>(\w+)</.exec(page)?.[1];
  if (!token) throw new Error(`No token was issued for ${number}.`);
  return token;
}

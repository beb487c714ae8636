/** Offers a reply as a download. A plain link would not carry the bearer token. */
export async function saveFile(response: Response, fileName: string): Promise<void> {
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

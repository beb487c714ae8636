export interface FormUpload {
  form: FormData;
  onProgress: (fraction: number) => void;
}

/** Posts a form as fetch would, but tells how much has gone, which fetch cannot. */
export function postForm(
  { url, headers }: Request,
  { form, onProgress }: FormUpload,
  signal: AbortSignal,
): Promise<Response> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open('POST', url);
    for (const [name, value] of headers) request.setRequestHeader(name, value);
    request.upload.addEventListener('progress', ({ loaded, total }) => {
      if (total > 0) onProgress(Math.round((100 * loaded) / total) / 100);
    });
    request.addEventListener('loadend', () => {
      const { status, responseText } = request;
      if (status === 0) reject(new Error('There was no response.'));
      else resolve(new Response(responseText || null, { status }));
    });
    signal.addEventListener('abort', () => request.abort());
    request.send(form);
  });
}

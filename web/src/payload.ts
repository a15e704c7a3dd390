/** Binaries are compressed before base64, which the server's gzip then all but undoes. */
export function payloadOf(base64: string): ReadableStream<Uint8Array<ArrayBuffer>> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(bytes).body as ReadableStream<Uint8Array<ArrayBuffer>>;
}

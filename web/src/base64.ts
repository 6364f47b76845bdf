/** Bytes as text, for links, for downloaded work, and for the core that the page carries. */

/** `bytes` as base64. */
export function toBase64(bytes: Uint8Array): string {
  // A call takes only so many arguments, so the bytes go in pieces.
  let characters = "";
  for (let start = 0; start < bytes.length; start += 8192) {
    characters += String.fromCharCode(...bytes.subarray(start, start + 8192));
  }
  return btoa(characters);
}

/** The bytes that `text` holds as base64. */
export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}

/** The text of a file that a user saved, without its byte-order mark. `>` in Windows PowerShell writes UTF-16. */
export function savedText(saved: string | Uint8Array): string {
  return (typeof saved === "string" ? recovered(saved) : decoded(saved)).replace(/^\uFEFF/, "");
}

function decoded(bytes: Uint8Array): string {
  const mark = Buffer.from(bytes.subarray(0, 2)).toString("hex");
  return new TextDecoder(mark === "fffe" ? "utf-16le" : mark === "feff" ? "utf-16be" : "utf-8").decode(bytes);
}

/** Once UTF-16 was read as UTF-8, only ASCII can be recovered. */
function recovered(text: string): string {
  if (!text.startsWith("\uFFFD\uFFFD")) return text;
  const ascii = text.slice(2).replaceAll("\0", "");
  return ascii.length * 2 + 2 === text.length && !ascii.includes("\uFFFD") ? ascii : text;
}

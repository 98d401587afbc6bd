// Segmenting takes time in the square of a text's length on Node 20, so long texts go in pieces.
const PIECE = 512;

/** Splits text into the characters that a reader sees, which is how the engines count. */
export function graphemes(text: string): string[] {
  if (/^[\n\t -~]*$/.test(text)) return text.split("");
  const segmenter = new Intl.Segmenter("en", { granularity: "grapheme" });
  const found: string[] = [];
  let start = 0;
  let size = PIECE;
  while (start < text.length) {
    let end = start + size;
    if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end++;
    const piece: string[] = [];
    let whole = end >= text.length;
    for (const { segment } of segmenter.segment(text.slice(start, end))) {
      piece.push(segment);
      if (size > PIECE && piece.length === 2) {
        whole = false;
        break;
      }
    }
    // The last one may go on in the next piece.
    if (!whole) piece.pop();
    size = piece.length === 0 ? size * 2 : PIECE;
    for (const segment of piece) {
      found.push(segment);
      start += segment.length;
    }
  }
  return found;
}

import type { LineMask } from "@chant/core";

const NAME = String.raw`[A-Za-z_][\w-]*`;
const BLOCK_TYPES =
  "resource|data|ephemeral|module|variable|output|provider|provisioner|check|backend|dynamic";
/** The start of a line that only names things: a block's header, an argument's name or a JSON key. */
const HEAD = new RegExp(
  String.raw`^\s*(?:(?:${BLOCK_TYPES})(?:\s+"[\w. -]*"|\s+${NAME})*\s*\{|${NAME}(?: "${NAME}")*\s*\{|${NAME}\s*=(?=\s|"[^"]*")|"${NAME}"\s*:)`,
);
const BLOCK_START = new RegExp(String.raw`^(?:(?:${BLOCK_TYPES})(?: "[\w-]+")+|locals|terraform) \{`);
/** What may stay outside strings. Any other word may be a secret that lacks its quotes. */
const CODE = /\b(?:var|local|module|data|each|count|path)\.[\w.-]*|\b(?:true|false|null)\b|[\s()[\]{},]|(.)/g;

const hide = (text: string): string => "*".repeat(text.length);
const quotesIn = (line: string): number => line.replace(/\\./g, "").split('"').length - 1;

/**
 * Hides all that may be a value in the code frames of a configuration or variable file: strings,
 * heredocs, numbers, comments and bare words. Frames are for broken files, so this trusts no parse.
 */
export function sourceMask(text: string): LineMask {
  let continued: readonly boolean[] | undefined;
  return (line, number) => {
    continued ??= continuedLines(text);
    return continued[number - 1] === false ? maskLine(line) : hide(line);
  };
}

function maskLine(line: string): string {
  const head = HEAD.exec(line)?.[0] ?? "";
  const rest = line.slice(head.length);
  const at = rest.search(/["'`#/]/);
  const code = (at === -1 ? rest : rest.slice(0, at)).replace(CODE, (kept, other?: string) =>
    other === undefined ? kept : "*",
  );
  if (at === -1) return head + code;
  const tail = rest.slice(at);
  if (!tail.startsWith('"')) return head + code + hide(tail);
  const close = quotesIn(tail) % 2 === 0 ? (/"[\s)\]},]*$/.exec(tail.slice(1))?.[0] ?? "") : "";
  return `${head}${code}"${hide(tail.slice(1 + close.length))}${close}`;
}

/** For each line, whether it may begin inside a heredoc, a block comment or a string left open. */
function continuedLines(text: string): boolean[] {
  const heredocs: string[] = [];
  let comment = false;
  let string = false;
  return text.split("\n").map((line) => {
    // Nothing tells where a broken string was meant to end, but the next block is surely past it.
    if (BLOCK_START.test(line)) string = false;
    const inside = heredocs.length > 0 || comment || string;
    if (heredocs.length === 0) {
      // An ARN such as "bucket/*" opens no comment.
      const bare: string = comment ? line : line.replace(/"[\w:./*-]*"/g, "");
      const [opens, closes] = [bare.lastIndexOf("/*"), bare.lastIndexOf("*/")];
      if (opens !== -1 || closes !== -1) comment = opens !== -1 && opens + 2 > closes;
      string ||= quotesIn(line) % 2 === 1 && !/^\s*(?:#|\/\/)/.test(line);
    } else if (line.trim() === heredocs.at(-1)) {
      heredocs.pop();
      return true;
    }
    const marker = /<<[-~]?\s*["']?([\p{L}\p{N}_-]+)/u.exec(line)?.[1];
    if (marker !== undefined) heredocs.push(marker);
    return inside;
  });
}

/** One word of a POSIX shell. It never holds the opening of an Actions expression. */
export function shellWord(text: string): string {
  if (/^[\w@%+=:,./-]+$/.test(text)) return text;
  const escaped = text.replace(/[\\"$`]/g, "\\$&");
  // Actions expands an expression before the shell sees any quote, so its opening is split in two.
  return `"${escaped.replaceAll("${{", '$""{{')}"`;
}

/** A YAML string that cannot be read as a number, a boolean or structure. */
export function yamlString(text: string): string {
  return JSON.stringify(text);
}

/** An Actions expression. */
export function expression(source: string): string {
  return `\${{ ${source} }}`;
}

/** A YAML string for a place where Actions would expand expressions. */
export function actionsString(text: string): string {
  return yamlString(text.replaceAll("${{", () => expression("'${{'")));
}

export function indent(spaces: number, lines: readonly string[]): string[] {
  return lines.flatMap((line) => line.split("\n")).map((line) => line && " ".repeat(spaces) + line);
}

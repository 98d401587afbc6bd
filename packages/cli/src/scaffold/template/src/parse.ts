import type { Diagnostic } from "@chant/core";

/** One `KEY=value` line. */
export interface Setting {
  readonly key: string;
  /** As written, so it may be a secret. */
  readonly value: string;
  readonly line: number;
}

/** What could be read of a file, and what could not. */
export interface Parsed {
  readonly settings: ReadonlyMap<string, Setting>;
  readonly diagnostics: readonly Diagnostic[];
}

const SETTING = /^([A-Za-z_]\w*)=(.*)$/s;

/** Reads `KEY=value` lines and `#` comments. It never throws, and never quotes a line: that may be a secret. */
export function parse(file: string, text: string): Parsed {
  const settings = new Map<string, Setting>();
  const diagnostics: Diagnostic[] = [];
  const lines = text.replace(/^\uFEFF/, "").split(/\r\n?|\n/);
  for (const [index, whole] of lines.entries()) {
    const content = whole.trimStart();
    if (content === "" || content.startsWith("#")) continue;
    const line = index + 1;
    const report = (code: string, message: string, hint: string): void => {
      const column = whole.length - content.length + 1;
      diagnostics.push({ code, severity: "error", message, hint, file, line, column });
    };

    const [, key, value = ""] = SETTING.exec(content) ?? [];
    if (key === undefined) {
      report("syntax-setting", "This line is not a setting.", "Write KEY=value, or start a comment with #.");
      continue;
    }
    const first = settings.get(key);
    if (first) report("duplicate-setting", `Line ${first.line} sets this key too.`, "Remove one of the two.");
    else settings.set(key, { key, value, line });
  }
  return { settings, diagnostics };
}

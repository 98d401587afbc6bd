/** One error that an engine printed, without the source lines that it quoted. */
export interface EngineError {
  readonly summary: string;
  readonly detail: string;
  /** From the engine's working directory. */
  readonly file?: string;
  readonly line?: number;
}

/** The errors of a command, from its `-json` events and its `-no-color` text. */
export function engineErrors(output: { readonly stdout: string; readonly stderr: string }): EngineError[] {
  return [...errorsInEvents(output.stdout), ...errorsInText(output.stderr)];
}

interface DiagnosticEvent {
  readonly diagnostic?: {
    readonly severity?: unknown;
    readonly summary?: unknown;
    readonly detail?: unknown;
    readonly range?: { readonly filename?: unknown; readonly start?: { readonly line?: unknown } };
  };
}

function errorsInEvents(stdout: string): EngineError[] {
  const errors: EngineError[] = [];
  for (const text of stdout.split("\n")) {
    if (!text.startsWith("{") || !text.includes('"diagnostic"')) continue;
    let event: DiagnosticEvent;
    try {
      event = JSON.parse(text) as DiagnosticEvent;
    } catch {
      continue;
    }
    const { severity, summary, detail, range } = event.diagnostic ?? {};
    if (severity !== "error" || typeof summary !== "string") continue;
    const [file, line] = [range?.filename, range?.start?.line];
    errors.push({
      summary: withoutSource(summary),
      detail: typeof detail === "string" ? withoutSource(detail) : "",
      ...(typeof file === "string" && typeof line === "number" ? { file, line } : {}),
    });
  }
  return errors;
}

function errorsInText(stderr: string): EngineError[] {
  const text = stderr.replaceAll("\r\n", "\n").replace(/^[│╷╵] ?/gm, "");
  const parts = text.split(/^(?=(?:Error|Warning): )/m).filter((part) => !part.startsWith("Warning: "));
  // Some errors have no heading. Text before a heading only introduces it.
  const headed = parts.filter((part) => part.startsWith("Error: "));
  return (headed.length > 0 ? headed : parts).flatMap((part): EngineError[] => {
    const [summary = "", ...rest] = withoutSource(part.replace(/^Error: /, "")).split("\n\n");
    if (summary === "") return [];
    const [, file, line] = /^ {2}on (.+?) line (\d+)/m.exec(part) ?? [];
    return [{ summary, detail: rest.join("\n\n").trim(), ...(file ? { file, line: Number(line) } : {}) }];
  });
}

/** Drops each paragraph that quotes the configuration, with the values of expressions below it. */
function withoutSource(text: string): string {
  let quoting = false;
  const kept = text.split("\n").filter((line) => {
    quoting = quoting ? line !== "" : /^ {2}(?:on .+ line \d+|with .+,$)|^ +\d+: /.test(line);
    return !quoting;
  });
  return kept.join("\n").trim();
}

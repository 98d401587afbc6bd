import type { Diagnostic } from "@chant/core";
import { placeText, plain, type Style, type Tone, wrap } from "./style.js";

const TONES: Readonly<Record<Diagnostic["severity"], Tone>> = {
  error: "red",
  warning: "yellow",
  info: "cyan",
};

/** Past this many of one warning, the rest are counted: they would bury everything else. */
const MOST_OF_A_WARNING = 5;

export function renderDiagnostics(diagnostics: readonly Diagnostic[], style: Style): string[] {
  const seen = new Map<string, number>();
  const lines: string[] = [];
  for (const { severity, code, message, hint, frame, ...place } of diagnostics) {
    if (severity !== "error") {
      seen.set(code, (seen.get(code) ?? 0) + 1);
      if ((seen.get(code) ?? 0) > MOST_OF_A_WARNING) continue;
    }
    lines.push(
      `${style.paint(TONES[severity], severity)}: ${plain(message)} ${style.paint("dim", `[${code}]`)}`,
    );
    if (place.file !== undefined) lines.push(`  ${style.paint("cyan", placeText(place))}`);
    if (frame) lines.push(...frame.split("\n").map((line) => `  ${plain(line)}`));
    if (hint) lines.push(...wrap(`Fix: ${hint}`, "  ", style.columns));
  }
  for (const [code, times] of seen) {
    if (times <= MOST_OF_A_WARNING) continue;
    lines.push(style.paint("dim", `… and ${times - MOST_OF_A_WARNING} more of [${code}]; --json lists all.`));
  }
  return lines;
}

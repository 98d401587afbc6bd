import { InvalidArgumentError, Option } from "commander";

/** The flags that every command takes. */
export interface GlobalFlags {
  readonly C?: string;
  readonly untrusted?: boolean;
  readonly binary?: string;
  readonly json?: boolean;
  readonly format?: string;
}

export interface UnitFlags {
  readonly unit?: readonly string[];
}

export function formatOption(...more: readonly string[]): Option {
  return new Option("--format <format>", "how to write the result").choices(["text", "json", ...more]);
}

export function repeatable(flags: string, description: string): Option {
  return new Option(flags, `${description} (repeatable)`).argParser(
    (value, earlier: string[] | undefined) => [...(earlier ?? []), value],
  );
}

export function unitOption(): Option {
  return repeatable("--unit <glob>", "only the units whose id matches");
}

export function outputOption(): Option {
  return repeatable("--output <[format=]file>", "also write the report to a file");
}

export function wholeNumber(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError("Give a whole number, 1 or more.");
  return Number(text);
}

export function seconds(text: string): number {
  if (!/^\d*\.?\d+$/.test(text) || Number(text) === 0) {
    throw new InvalidArgumentError("Give a number of seconds, above 0.");
  }
  return Number(text);
}

import { ChantError } from "@chant/core";

export function usage(message: string, hint: string): ChantError {
  return new ChantError({ code: "usage", message, hint });
}

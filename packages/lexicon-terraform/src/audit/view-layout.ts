import type { TextRange } from "@chant/core";
import { formatHcl, parseHcl } from "@chant/hcl";
import type { TerraformModel } from "../model.js";

/** The files that are not JSON. */
export const NATIVE = /\.(?:tf|tofu|tfvars|hcl)$/;

/** Where a file's comments are. JSON has none. */
export function commentsOf(model: TerraformModel, file: string): readonly TextRange[] {
  return parsed(model, file)?.comments ?? [];
}

/** Where a file's blocks and arguments are, at any depth. */
export function blocksOf(model: TerraformModel, file: string): TextRange[] {
  const top = parsed(model, file)?.body;
  const bodies = top ? [top] : [];
  for (const { blocks } of bodies) for (const { body } of blocks) bodies.push(body);
  return bodies
    .flatMap(({ blocks, attributes }) => [...blocks, ...attributes])
    .map(({ start, end }) => ({ start, end }));
}

/** A file's text as `fmt` lays it out. */
export function formatted(file: string, text: string): string | undefined {
  return NATIVE.test(file) ? formatHcl(text) : undefined;
}

function parsed({ host }: TerraformModel, file: string): ReturnType<typeof parseHcl> | undefined {
  const read = NATIVE.test(file) ? host.readText(file) : undefined;
  return read?.ok ? parseHcl(read.value) : undefined;
}

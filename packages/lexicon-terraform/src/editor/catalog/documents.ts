// What the editor keeps of a registry's answers. Parsing drops the rest: defaults, READMEs and examples.
import * as z from "zod";

/** A type, without the defaults of its fields. */
export interface KeptShape {
  readonly kind: string;
  readonly element?: KeptShape | undefined;
  readonly fields?: readonly KeptField[] | undefined;
}

/** An input, or a field of an object. */
export interface KeptField {
  readonly name: string;
  readonly shape: KeptShape;
  readonly required: boolean;
  readonly description?: string | undefined;
  readonly sensitive?: boolean | undefined;
  readonly deprecated?: string | undefined;
}

const notes = {
  name: z.string(),
  description: z.string().optional(),
  sensitive: z.boolean().optional(),
  deprecated: z.string().optional(),
};

const field: z.ZodType<KeptField> = z.object({ ...notes, shape: z.lazy(() => shape), required: z.boolean() });

const shape: z.ZodType<KeptShape> = z.object({
  kind: z.string(),
  element: z.lazy(() => shape).optional(),
  fields: z.array(field).optional(),
});

export const keptInterface = z.object({ inputs: z.array(field), outputs: z.array(z.object(notes)) });

export const keptCatalog = z.object({
  modules: z.array(
    z.object({
      namespace: z.string(),
      name: z.string(),
      system: z.string(),
      summary: z.string(),
      versions: z.array(z.string()),
      deprecated: z.record(z.string(), z.string()).optional(),
    }),
  ),
});

export type KeptInterface = z.output<typeof keptInterface>;
export type KeptCatalog = z.output<typeof keptCatalog>;
export type ListedModule = KeptCatalog["modules"][number];

export function addressOf({
  namespace,
  name,
  system,
}: Pick<ListedModule, "namespace" | "name" | "system">): string {
  return `${namespace}/${name}/${system}`;
}

/** Why a version should no longer be chosen. */
export function deprecationOf({ deprecated }: ListedModule, version: string): string | undefined {
  return deprecated && Object.hasOwn(deprecated, version) ? deprecated[version] : undefined;
}

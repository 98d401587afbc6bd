import type { Completion } from "@chant/core";
import { editorOf } from "../editor.fixture.js";
import { completions } from "./index.js";

const optional = (type: unknown = "string"): unknown => ({ type, optional: true });
const computed = { id: { type: "string", computed: true }, arn: { type: "string", computed: true } };
const plain = { block: { attributes: { ...computed, vpc_id: optional() } } };

export const PROVIDERS: Readonly<Record<string, unknown>> = {
  "hashicorp/aws": {
    provider: { block: { attributes: { region: optional() } } },
    resource_schemas: {
      aws_vpc: plain,
      aws_subnet: plain,
      aws_instance: {
        block: {
          attributes: {
            ...computed,
            monitoring: optional("bool"),
            subnet_id: optional(),
            subnet_ids: optional(["set", "string"]),
            type: { type: "string", required: true },
          },
          block_types: {
            disk: {
              nesting_mode: "list",
              max_items: 1,
              block: { attributes: { size: { type: "number", required: true } } },
            },
          },
        },
      },
      ...Object.fromEntries(Array.from({ length: 300 }, (_, index) => [`aws_z${index}`, plain])),
    },
    data_source_schemas: { aws_ami: plain },
  },
};

/** The completions in `main.tf`, or in whichever other file has the cursor. */
export function itemsAt(main: string, others: Readonly<Record<string, string>> = {}): readonly Completion[] {
  const { view, offset } = editorOf({ "main.tf": main, ...others }, { providers: PROVIDERS });
  return completions(view, offset).items;
}

export function labelsAt(main: string, others: Readonly<Record<string, string>> = {}): string[] {
  return itemsAt(main, others).map(({ label }) => label);
}

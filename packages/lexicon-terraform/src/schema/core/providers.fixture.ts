/** A small provider, as `providers schema -json` prints it. */
export const RANDOM = {
  provider: { block: { attributes: { seed: { type: "string", optional: true } } } },
  resource_schemas: {
    random_pet: {
      block: {
        attributes: {
          id: { type: "string", computed: true },
          length: { type: "number", required: true },
          rule: { type: ["set", ["object", { port: "number" }]], optional: true, computed: true },
        },
        block_types: {
          timeouts: {
            nesting_mode: "single",
            block: { attributes: { create: { type: "string", optional: true } } },
          },
          tag: { nesting_mode: "list", block: { attributes: { text: { type: "string", optional: true } } } },
        },
      },
    },
  },
  functions: {
    roll: { summary: "Rolls.", return_type: "number", parameters: [{ name: "sides", type: "number" }] },
  },
};

import { FunctionError, type HclFunction, types, values } from "@chant/hcl";

function changing(name: string, description: string): HclFunction {
  return {
    description,
    parameters: [],
    returns: types.string,
    call: () => values.unknown(`${name}() gives a new result on each run`, types.string),
  };
}

const bcrypt: HclFunction = {
  description: "Hashes a string with bcrypt and a random salt.",
  parameters: [{ name: "str", type: types.string }],
  variadic: { name: "cost", type: types.number },
  returns: types.string,
  call(args) {
    if (args.length > 2) throw new FunctionError("At most two arguments are allowed.", 2);
    return values.unknown("bcrypt() gives a new result on each run", types.string);
  },
};

/** The functions whose results configuration alone cannot give. */
export const impureFunctions: Readonly<Record<string, HclFunction>> = {
  bcrypt,
  plantimestamp: changing("plantimestamp", "Gives the time at which the plan was made."),
  timestamp: changing("timestamp", "Gives the current time in UTC."),
  uuid: changing("uuid", "Gives a random UUID."),
};

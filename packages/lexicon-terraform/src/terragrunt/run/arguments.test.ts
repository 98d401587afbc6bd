import fc from "fast-check";
import { expect, it } from "vitest";
import { flagsNamed } from "./arguments.js";

it("keeps the named flags in order however they are written, and takes no value for a flag", () => {
  const flag = fc.record({
    dashes: fc.constantFrom("-", "--"),
    name: fc.constantFrom("var", "var-file", "target", "out"),
    value: fc.oneof(fc.string(), fc.constantFrom("-var=a=b", "a=\n")),
    apart: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(flag), (flags) => {
      const args = flags.flatMap(({ dashes, name, value, apart }) => [
        "-destroy",
        ...(apart ? [dashes + name, value] : [`${dashes}${name}=${value}`]),
      ]);
      expect(flagsNamed(["plan", ...args], ["var", "var-file"])).toEqual(
        flags.filter(({ name }) => name.startsWith("var")).map(({ name, value }) => `-${name}=${value}`),
      );
    }),
    { seed: 1 },
  );
});

import fc from "fast-check";
import { expect, it } from "vitest";
import { call, type Files } from "../root/project.fixture.js";
import { moveAll, pinsOf, registryCall } from "./find.fixture.js";
import { pinIs } from "./match.js";
import type { PinTarget } from "./pin.js";

const [OLD, NEW] = ["a1".repeat(20), "b2".repeat(20)];
const git = (query: string, after = "", before = ""): string =>
  `module "m" {\n${before}\n  source = "github.com/o/r//a?${query}"${after}\n}\n`;
const oci = (query: string): string => call(`oci://example.com/a/b?${query}`);
const tag = { version: "2.0.0", commit: NEW };

it.each<[string, PinTarget, string]>([
  [registryCall("1.1"), { version: "1.2" }, registryCall("1.2")],
  [registryCall("1.1"), { version: "1.10" }, registryCall('"1.10"')],
  [registryCall("1"), { version: "v1.2.3" }, registryCall('"1.2.3"')],
  [git("ref=main"), { version: "v2.0.0" }, git("ref=v2.0.0")],
  [git("ref=a%2Fv1.0.0"), { version: "b/2.0.0" }, git("ref=b%2F2.0.0")],
  [git(`ref=${OLD}`), { version: NEW }, git(`ref=${NEW}`)],
  [git(`ref=${OLD}`, " # v1.0.0"), tag, git(`ref=${NEW}`, " # v2.0.0")],
  [git(`ref=${OLD}&x=y`, " // tag=a/v1.0.0."), tag, git(`ref=${NEW}&x=y`, " // tag=a/v2.0.0.")],
  [git(`ref=${OLD}`, "", "  # v1.0.0"), tag, git(`ref=${NEW}`, "", "  # v2.0.0")],
  [
    git(`ref=${OLD}`, " # https://example.com/o/r/releases/tag/v1.0.0"),
    tag,
    git(`ref=${NEW}`, " # https://example.com/o/r/releases/tag/v2.0.0"),
  ],
  [oci("tag=v1.0.0"), tag, oci("tag=v2.0.0")],
  [oci(`digest=sha256:${OLD}`), { version: `sha256:${NEW}` }, oci(`digest=sha256:${NEW}`)],
])("moves %j to %j", (before, to, after) => {
  for (const text of [before, after]) {
    expect(moveAll({ "main.tf": text }, to)).toEqual({ files: { "main.tf": after }, refused: [] });
  }
});

it.each<[string, PinTarget, string]>([
  [git(`ref=${OLD}`, " # v1.0.0"), { version: "2.0.0" }, "not looked up"],
  [git(`ref=${OLD}`, " # v1.0.0"), { version: NEW }, "stale"],
  [git("ref=v1.0.0&depth=1"), { version: NEW }, "depth="],
  [git("ref=v1.0.0"), { version: 'v2"' }, "not a valid tag"],
  [registryCall('"1.0.0"'), { version: "~> 2" }, "not one exact version"],
  [oci(`digest=sha256:${OLD}`), { version: "v2.0.0" }, "digest"],
])("does not move %j to %j", (text, to, reason) => {
  const files = { "main.tf": text };
  expect(moveAll(files, to)).toEqual({ files, refused: [expect.stringContaining(reason)] });
});

it("changes only the pin's bytes, arrives at the target, and then changes nothing", () => {
  const version = fc
    .tuple(fc.nat(11), fc.nat(11), fc.nat(2), fc.constantFrom("", "-rc.1", "+b1"))
    .map(([a, b, c, rest]) => `${a}.${b}.${c}${rest}`);
  const layout = fc.record({
    // `§` is the pin, and `¤` is the same text where it is no pin.
    pin: fc.constantFrom(
      ["version", "§"],
      ["version", "= §"],
      ["version", " v§ "],
      ["source", "git::https://example.com/¤/r.git//¤?ref=§"],
      ["source", "git@example.com:o/r.git?depth=1&ref=vpc/v§"],
      ["source", "github.com/o/r//é?ref=modules%2Fec2-v§&depth=1"],
    ),
    place: fc.constantFrom("call", "local", "map", "tfvars", "json"),
    bom: fc.constantFrom("", "\uFEFF"),
    eol: fc.constantFrom("\n", "\r\n"),
    comment: fc.constantFrom("", " # ¤ 🙂", " /* ¤ */", ' // "¤"'),
  });
  fc.assert(
    fc.property(layout, version, version, ({ pin: [name, text], place, bom, eol, comment }, from, to) => {
      const block = (value: string): string =>
        `module "m" {${comment}\n${name === "version" ? 'source = "a/b/c"\n' : ""}${name}\t=  ${value}${comment}\nx = "¤"\n}\n`;
      const marked: Record<string, string> = {
        call: { "main.tf": block(`"${text}"`) },
        local: {
          "main.tf": `locals {\nv = "§"${comment}\n}\n${block(`"${text.replace("§", "${local.v}")}"`)}`,
        },
        map: { "main.tf": `locals {\nv = { a = "¤", b = "${text}" }\n}\n${block("local.v.b")}` },
        tfvars: {
          "main.tf": `variable "v" { default = "¤" }\n${block("var.v")}`,
          "terraform.tfvars": `v = "${text}"${comment}\n`,
        },
        json: {
          "main.tf.json": JSON.stringify(
            { module: { m: { "//": "¤", source: "a/b/c", [name]: text } } },
            null,
            1,
          )
            .replaceAll("&", "\\u0026")
            .replaceAll("/r", "\\/r"),
        },
      }[place];
      const filesAt = (at: string): Files =>
        Object.fromEntries(
          Object.entries(marked).map(([path, file]) => [
            path,
            (place === "json" ? "" : bom) +
              file
                .replaceAll("§", name === "source" ? at.replace("+", "%2B") : at)
                .replaceAll("¤", from)
                .replaceAll("\n", eol),
          ]),
        );
      const after = { files: filesAt(to), refused: [] };
      expect(moveAll(filesAt(from), { version: to })).toEqual(after);
      expect(pinsOf(after.files).map((pin) => [pinIs(pin, to), pinIs(pin, from)])).toEqual([
        [true, from === to],
      ]);
      expect(moveAll(after.files, { version: to })).toEqual(after);
    }),
    { seed: 9, numRuns: 120 },
  );
});

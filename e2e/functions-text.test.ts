import { constants, generateKeyPairSync, publicEncrypt } from "node:crypto";
import { quoteString as q } from "@chant/hcl";
import { engines } from "@chant/tools";
import fc from "fast-check";
import { expect, test } from "vitest";
import { textFunctions } from "../packages/lexicon-terraform/src/functions/text.js";
import { expectAgreement } from "./console.fixture.js";

const lines = (text: string): string[] => text.trim().split(/\n| ; /);
const each = (names: string, args: readonly string[]): string[] =>
  names.split(" ").flatMap((name) => args.map((arg) => `${name}(${arg})`));
const sample = <T>(arbitrary: fc.Arbitrary<T>, numRuns: number): T[] =>
  fc.sample(arbitrary, { seed: 3, numRuns });
const oneOf = (words: string): fc.Arbitrary<string> => fc.constantFrom(...words.split("|"));
const glue = (...parts: fc.Arbitrary<unknown>[]): fc.Arbitrary<string> =>
  fc.tuple(...parts).map((all) => all.join(""));
const run = (part: fc.Arbitrary<string>, maxLength: number): fc.Arbitrary<string> =>
  fc.array(part, { maxLength, size: "max" }).map((all) => all.join(""));

const texts = [
  "",
  "hello wORLD_x a-b 1a",
  " \u0085\ufeffa\t\u00a0",
  "ßǆİΑΣ ᾀა é«a",
  "a\r\n\n\r",
  "👨‍👩‍👧x\u0301🇩🇪🇫🇷",
  "<a>&\u2028\b\f\x7f*~+/",
].map(q);
const rsa = generateKeyPairSync("rsa", { modulusLength: 1024 });
const secret = q(
  publicEncrypt({ key: rsa.publicKey, padding: constants.RSA_PKCS1_PADDING }, Buffer.from("é!")).toString(
    "base64",
  ),
);

const strings = [
  ...each(
    "lower upper title trimspace chomp strrev base64encode urlencode jsonencode yamlencode md5 sha1 sha256 sha512 base64sha256 base64sha512",
    [...texts, "null", "1.50", "[]"],
  ),
  ...each("trim trimprefix trimsuffix startswith endswith strcontains split", [
    '"abcba", "a"',
    '"", ""',
    '"a👍b", ""',
    '"👍a👎", "👎👍"',
    '"a", "ab"',
    '",", "a,,b"',
    '"", "x\\u0301👍"',
    '",", ""',
  ]),
  ...[-9, -2, 0, 1, 9, 0.5].flatMap((at) =>
    [-1, 0, 1, 9].map((length) => `substr("a👨‍👩‍👧x\\u0301c", ${at}, ${length})`),
  ),
  `substr(${q("a🇩🇪👨‍👩‍👧".repeat(300))}, 700, 5)`,
  ...each(
    "basename dirname pathexpand",
    ["", "/", "//", "a", "a/", "/a", "a//b/../c//", "../..", "~x"].map(q),
  ),
  ...lines(String.raw`
indent(2, "a\nb\n") ; indent(-1, "a") ; indent(0.5, "a") ; join("-") ; join("-", []) ; join("-", ["a", 1], [true]) ; join("-", [null]) ; join("-", [[]])
replace("a👍", "", "-") ; replace("", "", "-") ; replace("a/b", "/", "$&") ; replace("ab", "//", "-") ; replace("baac👍", "/a*/", "-") ; replace("a", "/(/", "")
replace("ab", "/(a)(?P<x>b)/", "$2$1|$1x|$x|$$|$9|$01|$0|$") ; replace("a\nb", "/(?m)^/", "#") ; replace("aa", "/^a/", "#") ; replace("a b", "/\\b/", "|")`),
  'replace("ab", "/(a)/", "$${1}x$${}$${1")',
  ...each(
    "regex regexall",
    [
      "a",
      "z",
      "",
      "(a)(z)?",
      "(?P<y>a)(?<x>.)",
      "(?P<x>a)(b)",
      "(?i)\\pL+",
      "[[:digit:]]+",
      "(?=a)",
      "(a)\\1",
      "a{1001}",
      "\\w*",
      "(?U)a.+",
      "\\Qa\\E",
      "(?P<__proto__>a)",
      ".$",
      "\\x{1F44D}",
    ].map((pattern) => `${q(pattern)}, "ab É12 ac👍"`),
  ),
];

const formats = [
  ...lines(`
format("") ; format("%") ; format("%%") ; format("a", 1) ; format("%s") ; format("%[2]s%s%[1]s", 1, 2, 3) ; format("%[2]s", 1, 2) ; format("%[0]s", 1) ; format("%5%") ; format("%z", 1) ; format("%f|%5v|%d", 1/3, 1/3, 1e30) ; format("%05f|% f|%v", 1/0, 1/0, -1/0) ; format("%d", 1/0)
formatlist("a") ; formatlist("%s", "a") ; formatlist("%s", []) ; formatlist("%s%d", ["a", "b"], 1) ; formatlist("%s%s", ["a"], ["a", "b"]) ; formatlist("%v", [null, {a = 1}]) ; formatlist("%s", [null]) ; formatlist("%v", {a = 1})`),
  ...sample(
    fc.tuple(
      glue(
        fc.constant("<%"),
        run(oneOf("-|+|#|0| "), 2),
        oneOf("||3|12"),
        oneOf("|||.|.0|.1|.3|.10"),
        oneOf("v|v|t|b|d|o|x|X|e|E|f|f|g|g|G|s|q"),
      ),
      oneOf(
        '0|1|-42|255|100000|1000000|123456789012345678901234|0.5|2.5|-0.00001234|0.0001|0.05|9.9996|99.5|1234.5678|"12"|"é👍<b"|true|"true"|null|[1, "a"]|{ a = null }',
      ),
    ),
    700,
  ).map(([format, value]) => `format(${q(format)}, ${value})`),
];

const yamlText = run(oneOf('a|lorem ipsum dolor sit amet consectetur | | |\n|\n|é|"|word'), 14);
const { tree } = fc.letrec<{ tree: string }>((tie) => ({
  tree: fc.oneof(
    { maxDepth: 4 },
    fc.oneof(oneOf('null|true|-1.5|1e30|"\\t👍\\u00a0\\u2028"'), yamlText.map(q)),
    fc.array(tie("tree"), { maxLength: 3 }).map((items) => `[${items.join(", ")}]`),
    fc
      .array(fc.tuple(fc.oneof(oneOf("a|bbb|for|é|1|k-k"), yamlText), tie("tree")), { maxLength: 3 })
      .map((entries) => `{${entries.map(([key, value]) => `${q(key)} = ${value}`).join(", ")}}`),
  ),
}));
const trees = sample(tree, 120);

const yaml = String.raw`
# c ; --- ; a\n---\nb ; ~ ; nULL ; y ; Off ; 010 ; 0o17 ; 0x1F ; -0x1F ; 0b11 ; 1_000 ; +1 ; 1e3 ; 1. ; +.5 ; .nan ; inf ; 0xFFFFFFFFFFFFFFFFFF ; 0xFFFFFFFFFFFFFFFF ; 1:30 ; 0.1234567890123456789012345 ; 1.2.3
2001-1-2 ; 2001-02-30 ; 2001-01-02T03:04:05.6+01:00 ; 2001-1-2t3:4:5Z ; 2001-01-02 03:04:05 ; 2001-01-02T03:04:05
!!str 1 ; !!int '1' ; !!int a ; !!int 1_0 ; !!float 1 ; !!bool yes ; !!bool a ; !!null a ; !!binary aGk= ; !!binary '*' ; !!timestamp a ; !x a ; ! 1 ; !x [1] ; !!seq [1] ; !!set {a} ; !!map {a: 1}
|-\n  1 ; |-\n  true ; |-\n  null ; >-\n  null ; >-\n  1 ; >-\n  true ; |-\n  2001-01-02 ; a: |\nb: 1 ; a: |\n  x ; a: >\n  x\n  y\n\n  z\n ; a: |+\n  x\n\n ; a: |+\n  x
{1: a, y: b, 1.50: c} ; {~: a} ; {[1]: a} ; {a: 1, a: 2} ; {a: 1, <<: {a: 2, b: 3}, b: 4} ; {<<: [{a: 1}]} ; {'<<': {a: 1}} ; __proto__: 1 ; a: &x\n  k: 1\nb:\n  <<: *x
&a [*a] ; *a ; [&a 1, *a, &a 2, *a] ; [a: 1] ; {a:1} ; {a, b} ; a: [\n  1,\n] ; a:\n\t- 1 ; a: b: c ; a: 'x'#c ; [a?b] ; [:a] ; a: @x ; [1 ; a: 'x ; a: 1\r\nb: |\r\n  x\r\n ; %YAML 1.2\n---\na ; a:\nb:\n- \n- 1`;

const documents = [
  ...each(
    "yamldecode",
    ["", ...lines(yaml)].map((text) =>
      q(text.replaceAll("\\n", "\n").replaceAll("\\t", "\t").replaceAll("\\r", "\r")),
    ),
  ),
  ...each(
    "jsondecode",
    [
      "",
      "1 2",
      "[1,]",
      "01",
      "-0",
      "1E-3",
      "12345678901234567890.123456789012345678901",
      '"\\ud800\\u00e9\\\\"',
      "\ufeff1",
      '{"a":1,"a":2}',
      '{"a":1,"a":"x"}',
      '{"__proto__":[null,{},[]]}',
      " null ",
    ].map(q),
  ),
  ...each(
    "csvdecode",
    [
      "",
      "a,b",
      "b,a\r\n1,2\r\n\r\n,\r",
      "a,a",
      "a\n1,2",
      'a\n"x""\r\ny"',
      'a\nx"',
      'a\n"x',
      'a\n"x"y',
      "\ufeffa, b\n1, 2",
    ].map(q),
  ),
  ...sample(run(oneOf('a|b|,|"|\n|\r'), 8), 60).map((text) => `csvdecode(${q(`x,y\n${text}`)})`),
  ...trees.flatMap((value) => [
    `yamlencode(${value})`,
    `jsonencode(yamldecode(yamlencode(${value})))`,
    `jsonencode(jsondecode(jsonencode(${value})))`,
  ]),
  ...lines(
    'jsonencode(1/0) ; yamlencode("a\\u2028\\nb") ; yamlencode([1/0, -1/0]) ; yamldecode("-.inf") < 0',
  ),
];

const encodings = [
  ...each(
    "base64decode",
    ["", "YQ==", "YQ", "YR==", "Y\nQ=\r=", "Y Q==", "/w==", "YQ==YQ==", "====", "77u/YQ=="].map(q),
  ),
  ...[
    "UTF-8",
    "utf-16",
    "UTF-16LE",
    "UTF-16BE",
    "ISO-8859-1",
    "latin1",
    "US-ASCII",
    "windows-1252",
    "ISO-8859-15",
    "KOI8-R",
    "utf8",
    "ascii",
    "cp1252",
  ].flatMap((name) => [
    ...["", "aé", "€", "я👍"].map((text) => `textencodebase64(${q(text)}, "${name}")`),
    ...["YWI=", "//5hAA==", "gOk=", "YQ==", "*"]
      .filter((text) => text !== "gOk=" || name !== "ISO-8859-15")
      .map((text) => `textdecodebase64("${text}", "${name}")`),
  ]),
  ...[
    "dns",
    "url",
    "oid",
    "x500",
    "DNS",
    "",
    "6BA7B810-9dad-11d1-80b4-00c04fd430c8",
    "{6ba7b810-9dad-11d1-80b4-00c04fd430c8}",
    "urn:uuid:6ba7b810-9dad-11d1-80b4-00c04fd430c8",
    "6ba7b8109dad11d180b400c04fd430c8",
  ].map((name) => `uuidv5("${name}", "é")`),
  ...(["pkcs1", "pkcs8"] as const).map(
    (type) => `rsadecrypt(${secret}, ${q(String(rsa.privateKey.export({ type, format: "pem" })))})`,
  ),
  `rsadecrypt(${secret}, "key")`,
];

const time = glue(
  oneOf("2024|2023|1969|0000|9999"),
  oneOf("-01-01|-02-29|-12-31|-06-05|-07-04|-13-01"),
  oneOf("T00|T12|T23|T09|T17|T9|T24"),
  oneOf(":00:00|:59:59|:05:06.75|:30:01|:30:01,5|:00:60"),
  oneOf("Z|Z|Z|+00:00|-00:30|+05:45|-08:00|+24:00|z"),
);
const duration = glue(
  oneOf("||-|+"),
  run(glue(oneOf("0|1|90|1.5|.25|1.|3000000|"), oneOf("h|h|m|s|ms|us|µs|ns|d|")), 2),
);
const dates = [
  ...sample(
    fc.tuple(
      run(
        oneOf(
          "YYYY |YY |M |MM |MMM |MMMM |D |DD |EEE |EEEE |h |hh |H |HH |AA |aa |m |mm |s |ss |Z |ZZZ |ZZZZ |ZZZZZ |'at'|''|'|é-|E",
        ),
        4,
      ),
      time,
    ),
    250,
  ).map(([format, at]) => `formatdate(${q(format)}, "${at}")`),
  ...sample(fc.tuple(time, duration), 250).map(([at, by]) => `timeadd("${at}", "${by}")`),
  ...sample(fc.tuple(time, time), 100).map(([a, b]) => `timecmp("${a}", "${b}")`),
  ...lines(
    'timeadd("0000-01-01T00:00:00Z", "-1ns") ; timeadd("9999-12-31T23:59:59Z", "1s") ; timecmp("2020-01-01T01:00:00+01:00", "2020-01-01T00:00:00Z")',
  ),
];

const network = fc
  .oneof(
    glue(
      oneOf("10.1.2.3|0.0.0.0|255.255.255.0|010.001.0.0|172.16.0.0|192.168.7.9|1.2.3|256.0.0.0"),
      oneOf("/0|/8|/16|/016|/23|/30|/32|/33|"),
    ),
    glue(
      oneOf(
        "fd00:fd12:3456:7890::|::|2001:DB8:0:0:1:0:0:1|1::1.2.3.4|0:1:0:1:0:0:0:0|00001::|1::2::3|fe80::1%a",
      ),
      oneOf("/0|/32|/56|/64|/127|/128|/129"),
    ),
  )
  .map(q);
const bits = oneOf("0|1|2|4|8|9|33|64|1.5");
const networks = [
  ...sample(network, 40).map((prefix) => `cidrnetmask(${prefix})`),
  ...sample(fc.tuple(network, oneOf("0|1|-1|-4|-5|255|65536|4611686018427387905|0.5")), 150).map(
    (args) => `cidrhost(${args})`,
  ),
  ...sample(fc.tuple(network, bits, oneOf("0|1|3|15|256")), 150).map((args) => `cidrsubnet(${args})`),
  ...sample(fc.tuple(network, fc.array(oneOf("1|2|2|4|4|8|0|33"), { maxLength: 4 })), 150).map(
    ([prefix, sizes]) => `cidrsubnets(${[prefix, ...sizes]})`,
  ),
];

const tofuOnly = [
  ...sample(fc.tuple(network, network), 150).map((args) => `cidrcontains(${args})`),
  ...each("urldecode", ["a+b%20%C3%a9é", "%", "%zz", "%2B"].map(q)),
  ...each("base64gunzip", ['"H4sIAAAAAAAA/ypJLS4BAAAA//8BAAD//wx+f9gEAAAA"', '"YQ=="', '""', '"*"']),
];

const terraformOnly = [
  ...each("provider::terraform::encode_expr provider::terraform::encode_tfvars", [
    ...trees.slice(0, 60),
    "null",
    '{ a = "$${x} %%{y}", bb = {}, c = [{ x = 1 }, { yy = 2, z = [] }] }',
  ]),
  ...each(
    "provider::terraform::decode_tfvars",
    [
      "",
      'a = [1 + 1, "x"]\nb = { c = null }',
      "a = b",
      "a {}",
      'a = upper("x")',
      "a = 1\na = 2",
      "a = try(1)",
    ].map(q),
  ),
];

const shared = { strings, formats, documents, encodings, dates, networks };

// Terraform finds its built-in provider's functions only if the module asks for it.
const provider =
  'terraform {\nrequired_providers {\nterraform = { source = "terraform.io/builtin/terraform" }\n}\n}\n';

test.each(await engines())("the text functions agree with $name", async (engine) => {
  const own = engine.name === "terraform" ? terraformOnly : tofuOnly;
  const cases = [...Object.values(shared).flat(), ...own];
  await expectAgreement(cases, textFunctions, { engine, files: { "provider.tf": provider } });
});

test("every function that gives a known value is compared", () => {
  const all = [...Object.values(shared).flat(), ...tofuOnly, ...terraformOnly];
  const untested = Object.keys(textFunctions).filter(
    (name) => !all.some((text) => text.startsWith(`${name}(`)),
  );
  expect(untested).toEqual(["base64gzip"]);
});

import { readFileSync } from "node:fs";
import { delimiter } from "node:path";
import { Ajv, type ValidateFunction } from "ajv";
import addFormats from "ajv-formats";
import { parse } from "yaml";
import type { Call, Exchange } from "./server.fixture.js";

/** Where an exchange departs from the API description. */
export interface Departure {
  /** As in `GET /path/{id}`. */
  readonly operation: string;
  /** The answer's status, or `request`. */
  readonly part: number | "request";
  /** With dots, and without the indexes of lists. */
  readonly field: string;
  readonly problem: string;
  readonly value?: unknown;
}

/** A parameter, a request body or a response, in OpenAPI 3.0 or Swagger 2.0. */
interface Part {
  readonly $ref?: string;
  readonly name?: string;
  readonly in?: string;
  readonly type?: string;
  readonly enum?: readonly unknown[];
  readonly required?: boolean;
  readonly schema?: object;
  readonly properties?: object;
  readonly content?: Readonly<Record<string, Part | undefined>>;
}

interface Operation {
  readonly parameters?: readonly Part[];
  readonly requestBody?: Part;
  readonly responses: Readonly<Record<string, Part | undefined>>;
}

interface Description {
  readonly paths: Readonly<Record<string, Readonly<Record<string, Operation | undefined>> | undefined>>;
}

/** The files that a variable lists, as `PATH` does. */
export function descriptionsIn(variable: string): string[] {
  return (process.env[variable] ?? "").split(delimiter).filter(Boolean);
}

/** Checks requests, and the answers that routes gave, against the description in a JSON or YAML file. */
export function departuresFrom(file: string, exchanges: readonly Exchange[]): Departure[] {
  const text = readFileSync(file, "utf8");
  const description: Description = file.endsWith(".json")
    ? JSON.parse(text)
    : parse(text, { maxAliasCount: -1 });
  const resolve = (part: Part): Part =>
    part.$ref
      ? resolve(
          part.$ref
            .split("/")
            .slice(1)
            .reduce<object>((at, key) => Reflect.get(at, key), description),
        )
      : part;
  const schemaOf = (part: Part | undefined): object | undefined =>
    part && (resolve(part).schema ?? resolve(part).content?.["application/json"]?.schema);

  const ajv = new Ajv({ strict: false, allErrors: true, verbose: true, logger: false, inlineRefs: false });
  addFormats.default(ajv);
  const added = new Set<string>();
  const compiled = new Map<object, ValidateFunction>();

  /** JSON Schema, with only the definitions that it reaches handed to Ajv. */
  function converted(node: unknown): unknown {
    if (Array.isArray(node)) return node.map(converted);
    if (typeof node !== "object" || node === null) return node;
    if ("$ref" in node && typeof node.$ref === "string") {
      const id = node.$ref.slice(2).replaceAll("/", "_");
      if (!added.has(id)) {
        added.add(id);
        ajv.addSchema(converted(resolve(node as Part)) as object, id);
      }
      return { $ref: id };
    }
    const { nullable, example: _example, ...rest } = node as Record<string, unknown>;
    const schema = Object.fromEntries(Object.entries(rest).map(([key, value]) => [key, converted(value)]));
    // Ajv knows `nullable` only beside `type`, and not for an `enum`.
    return nullable === true ? { if: { type: "null" }, else: schema } : schema;
  }

  type Fault = Omit<Departure, "operation" | "part">;
  function faults(schema: object, value: unknown, name?: string): Fault[] {
    const validate = compiled.get(schema) ?? ajv.compile(converted(schema) as object);
    compiled.set(schema, validate);
    validate(value);
    const errors = (validate.errors ?? []).filter((error) => error.keyword !== "if");
    return errors.map((error) => {
      const missing: string | undefined = error.params.missingProperty;
      const path = [name, ...error.instancePath.split("/"), missing].filter(
        (key) => key && !/^\d+$/.test(key),
      );
      const field = path.join(".");
      return missing
        ? { field, problem: "missing" }
        : { field, problem: error.message ?? "", value: error.data };
    });
  }

  function requestFaults(operation: Operation, call: Call): Fault[] {
    const declared = (operation.parameters ?? []).map(resolve);
    const given = { path: call.params, query: Object.fromEntries(call.url.searchParams) };
    const found = Object.entries(given).flatMap(([place, values]): Fault[] => {
      const here = declared.filter((each) => each.in === place);
      const absent = here.filter((each) => each.required && !Object.hasOwn(values, each.name ?? ""));
      return [
        ...absent.map(({ name = "" }) => ({ field: name, problem: "missing" })),
        ...Object.entries(values).flatMap(([field, value]) => {
          const parameter = here.find((each) => each.name === field);
          if (!parameter) return { field, problem: "undescribed" };
          const schema: Part = parameter.schema ?? { type: parameter.type, enum: parameter.enum };
          return faults(schema, resolve(schema).type === "integer" ? Number(value) : value, field);
        }),
      ];
    });
    const body = schemaOf(operation.requestBody ?? declared.find((each) => each.in === "body"));
    // Neither description forbids other fields, so a misspelt one would pass.
    const known = (body && resolve(body).properties) ?? {};
    const unknown = Object.keys(call.body ?? {}).filter((field) => !Object.hasOwn(known, field));
    return [
      ...found,
      ...(body ? faults(body, call.body) : []),
      ...unknown.map((field) => ({ field, problem: "undescribed" })),
    ];
  }

  const all = exchanges.flatMap(({ call, answer, injected }): Departure[] => {
    const operation = `${call.method} ${call.route ?? call.url.pathname}`;
    const described = description.paths[call.route ?? ""]?.[call.method.toLowerCase()];
    if (!described) return [{ operation, part: "request", field: "", problem: "undescribed" }];
    const response = described.responses[answer.status];
    // An answer under the wrong code of success must still have the described shape.
    const schema = schemaOf(response ?? (answer.status < 300 ? described.responses[200] : undefined));
    const answered = [
      ...(response ? [] : [{ field: "", problem: "undescribed" }]),
      ...(schema ? faults(schema, JSON.parse(JSON.stringify(answer.body ?? null))) : []),
    ];
    return [
      ...requestFaults(described, call).map((fault) => ({ operation, part: "request" as const, ...fault })),
      ...(injected ? [] : answered).map((fault) => ({ operation, part: answer.status, ...fault })),
    ];
  });
  const key = ({ value, ...rest }: Departure): string => JSON.stringify([rest, value === null]);
  return [...new Map(all.map((each) => [key(each), each])).values()];
}

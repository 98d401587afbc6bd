import { type HclFile, parseHcl, parseHclJson } from "@chant/hcl";
import { FILE_SHAPE } from "./file-shape.js";

/** Parses a file of a module, in the syntax that its name says. */
export function parseConfiguration(path: string, text: string): HclFile {
  return path.endsWith(".json") ? parseHclJson(text, FILE_SHAPE) : parseHcl(text);
}

/** Parses a file of variables or backend settings. In JSON, its strings are no templates. */
export function parseValues(path: string, text: string): HclFile {
  return path.endsWith(".json") ? parseHclJson(text, { strings: "literal" }) : parseHcl(text);
}

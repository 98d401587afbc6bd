import { type Command, InvalidArgumentError, Option } from "commander";
import { define } from "./define.js";
import { formatOption } from "./flags.js";
import { addPublishing } from "./program-publish.js";

/** Declares `chant registry`. */
export function addRegistry(program: Command): void {
  const registry = program.command("registry").description("publish, serve and document modules");
  addPublishing(registry);

  define(
    registry,
    "serve",
    "serve a store to the engines; CHANT_REGISTRY_TOKENS turns tokens on",
    "chant registry serve --store ./registry --port 8080",
    () => import("./commands/registry-serve.js"),
  )
    .summary("serve a store to the engines")
    .option("--store <store>", "a folder or s3://BUCKET (default: registry.store)")
    .option("--prefix <prefix>", "the key prefix in the store (default: registry.prefix)")
    .option("--port <port>", "the port to listen on; 0 takes any free one", portNumber, 8080)
    .option("--listen <address>", "the address to listen on (default: 127.0.0.1)")
    .option("--tls-cert <file>", "a PEM certificate chain, to serve HTTPS")
    .option("--tls-key <file>", "its private key")
    .addOption(formatOption());

  define(
    registry,
    "catalog",
    "list the modules of a registry",
    "chant registry catalog registry.example.com",
    () => import("./commands/registry-catalog.js"),
  )
    .argument("<registry>", "a host, or a base URL")
    .addOption(
      new Option("--engine <engine>", "whose token to send").choices(["tofu", "terraform"]).default("tofu"),
    )
    .addOption(formatOption());

  define(
    registry,
    "doctor",
    "check that both engines can install from a registry",
    "chant registry doctor registry.example.com --module acme/vpc/aws",
    () => import("./commands/registry-doctor.js"),
  )
    .argument("<host>", "the host that sources name")
    .option("--module <address>", "the NAMESPACE/NAME/SYSTEM to try (default: the catalog's first)")
    .addOption(formatOption());

  define(
    registry,
    "docs",
    "describe a module, or keep its README current",
    "chant registry docs modules/vpc --inject",
    () => import("./commands/registry-docs.js"),
  )
    .argument("<dir>", "the module's folder")
    .addOption(formatOption("markdown"))
    .option(
      "--inject [file]",
      "write the tables between markers in a file of the module (default: README.md)",
    )
    .option("--check", "write nothing, and exit 2 if the tables are out of date");
}

function portNumber(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError("Give a number from 0 to 65535.");
}

import type { Command } from "commander";

/** Declares `chant registry`. */
export function addRegistry(program: Command): void {
  const registry = program.command("registry").description("publish, serve and document modules");
}

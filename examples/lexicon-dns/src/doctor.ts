import type { Check, DoctorCapability } from "@chant/core";
import { checkAuthority, NO_SERVER } from "./ask.js";
import type { DnsModel } from "./model.js";

export const doctorCapability: DoctorCapability<DnsModel> = {
  async check(model, { signal }) {
    const { server } = model.config;
    if (!server)
      return [{ name: "server", status: "warning", message: NO_SERVER.message, hint: NO_SERVER.hint }];
    const checks: Check[] = [];
    for (const name of model.search().files) {
      const { apex = ".", diagnostics } = model.zone(name);
      const problem = diagnostics[0] ?? (await checkAuthority(server, apex, signal));
      checks.push(
        problem
          ? { name, status: "error", message: problem.message, hint: problem.hint }
          : { name, status: "ok", message: `${server.address} is an authority for ${apex}` },
      );
    }
    return checks;
  },
};

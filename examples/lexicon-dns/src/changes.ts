import { type ChangesCapability, changesFromReads } from "@chant/core";
import { type DnsModel, modelCapability } from "./model.js";

/** A zone depends on just the files that it reads, and the host sees which those are. */
export const changesCapability: ChangesCapability<DnsModel> = changesFromReads(modelCapability);

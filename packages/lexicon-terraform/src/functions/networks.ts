import { isIPv6 } from "node:net";
import { FunctionError, type HclFunction, type Type, types, type Value, values } from "@chant/hcl";
import { integerAt } from "./operands.js";
import {
  chargeItems,
  type FunctionTable,
  numberParameter,
  ofStrings,
  stringParameter,
  textOf,
  wholeAt,
} from "./text-signature.js";

/** A range of addresses. A single address is one whose prefix is all of it. */
interface Network {
  readonly first: bigint;
  readonly length: number;
  readonly bits: 32 | 128;
}

// The engines read leading zeros as decimal digits.
function parseV4(text: string): bigint | undefined {
  const parts = text.split(".");
  if (parts.length !== 4 || !parts.every((part) => /^\d+$/.test(part) && Number(part) < 256))
    return undefined;
  return parts.reduce((sum, part) => (sum << 8n) | BigInt(Number(part)), 0n);
}

function parseV6(text: string): bigint | undefined {
  const cut = text.lastIndexOf(":") + 1;
  const tail = parseV4(text.slice(cut));
  const groups =
    tail === undefined ? text.slice(cut) : `${(tail >> 16n).toString(16)}:${(tail & 0xffffn).toString(16)}`;
  const plain = (text.slice(0, cut) + groups).replace(/\b0+(?=[\da-f])/gi, "");
  if (/[%.]/.test(plain) || !isIPv6(plain)) return undefined;
  const [left = [], right = []] = plain.split("::").map((half) => (half === "" ? [] : half.split(":")));
  const all = [...left, ...Array<string>(8 - left.length - right.length).fill("0"), ...right];
  return BigInt(`0x${all.map((group) => group.padStart(4, "0")).join("")}`);
}

function sizeOf({ bits, length }: Omit<Network, "first">): bigint {
  return 1n << BigInt(bits - length);
}

function parseNetwork(text: string, argument: number, orAddress = false): Network {
  const [address = "", digits, extra] = text.split("/");
  const bits = address.includes(":") ? 128 : 32;
  const number = bits === 32 ? parseV4(address) : parseV6(address);
  const length = digits ?? (orAddress ? String(bits) : "");
  if (number === undefined || extra !== undefined || !/^\d+$/.test(length) || Number(length) > bits) {
    throw new FunctionError("A network in CIDR notation is required, like 10.0.0.0/16.", argument);
  }
  return {
    first: number - (number % sizeOf({ bits, length: Number(length) })),
    length: Number(length),
    bits,
  };
}

function writeAddress(address: bigint, bits: number): string {
  if (bits === 32) return [24n, 16n, 8n, 0n].map((shift) => (address >> shift) & 255n).join(".");
  const groups = [112n, 96n, 80n, 64n, 48n, 32n, 16n, 0n].map((shift) =>
    ((address >> shift) & 0xffffn).toString(16),
  );
  const text = `:${groups.join(":")}:`;
  for (let zeros = 8; zeros > 1; zeros--) {
    const run = `:${"0:".repeat(zeros)}`;
    if (text.includes(run)) return text.replace(run, "::").replace(/^:(?!:)|(?<!:):$/g, "");
  }
  return groups.join(":");
}

function writeNetwork({ first, length, bits }: Network): Value {
  return values.string(`${writeAddress(first, bits)}/${length}`);
}

function isMapped(address: bigint): boolean {
  return address >> 32n === 0xffffn;
}

// The engines treat these as IPv4 in some steps and as IPv6 in others.
const MAPPED = "the engines give no dependable result for IPv4 addresses in IPv6 form";

function extend(network: Network, newBits: number, argument: number): Omit<Network, "first"> {
  const length = network.length + newBits;
  if (length > network.bits) throw new FunctionError("The prefix would be longer than an address.", argument);
  return { length, bits: network.bits };
}

function ofNetwork(
  description: string,
  numbers: readonly string[],
  returns: Type,
  call: (network: Network, ...rest: Parameters<HclFunction["call"]>) => Value,
): HclFunction {
  return {
    description,
    parameters: [stringParameter("prefix"), ...numbers.map(numberParameter)],
    returns,
    call(args, context) {
      const network = parseNetwork(textOf(args[0]), 0);
      return isMapped(network.first) ? values.unknown(MAPPED, returns) : call(network, args, context);
    },
  };
}

/** Functions on IP networks. */
export const networkFunctions: FunctionTable = {
  cidrcontains: ofStrings(
    "Tells whether a network holds an address or another network.",
    ["containing_prefix", "contained_ip_or_prefix"],
    types.bool,
    (_, outerText, innerText) => {
      const [outer, inner] = [parseNetwork(outerText, 0), parseNetwork(innerText, 1, true)];
      if (isMapped(outer.first) || isMapped(inner.first)) return values.unknown(MAPPED, types.bool);
      if (outer.bits !== inner.bits) throw new FunctionError("One is IPv4 and the other is IPv6.", 1);
      return values.bool(
        inner.first >= outer.first && inner.first + sizeOf(inner) <= outer.first + sizeOf(outer),
      );
    },
  ),
  cidrhost: ofNetwork(
    "Gives the address of a numbered host in a network; negative numbers count from its end.",
    ["hostnum"],
    types.string,
    (network, args) => {
      const [host, size] = [wholeAt(args, 1), sizeOf(network)];
      if (host >= size || host < -size) throw new FunctionError("The network has no host of this number.", 1);
      const address = network.first + (host < 0n ? size + host : host);
      if (isMapped(address)) return values.unknown(MAPPED, types.string);
      return values.string(writeAddress(address, network.bits));
    },
  ),
  cidrnetmask: ofNetwork("Gives the mask of an IPv4 network in dotted form.", [], types.string, (network) => {
    if (network.bits !== 32) throw new FunctionError("Only IPv4 networks have a mask in dotted form.", 0);
    return values.string(writeAddress((1n << 32n) - sizeOf(network), 32));
  }),
  cidrsubnet: ofNetwork(
    "Gives a numbered subnet of a network, with a longer prefix.",
    ["newbits", "netnum"],
    types.string,
    (network, args) => {
      const [newBits, number] = [Number(integerAt(args, 1)), wholeAt(args, 2)];
      const subnet = extend(network, newBits, 1);
      if (newBits < 0 || number < 0n) {
        return values.unknown("the engines give no dependable subnet for a negative number", types.string);
      }
      if (number >> BigInt(newBits) > 0n) throw new FunctionError("The new bits cannot hold this number.", 2);
      const first = network.first + number * sizeOf(subnet);
      return isMapped(first) ? values.unknown(MAPPED, types.string) : writeNetwork({ ...subnet, first });
    },
  ),
  cidrsubnets: {
    ...ofNetwork(
      "Lays out subnets of the given sizes one after another.",
      [],
      types.list(types.string),
      (network, args, context) => {
        chargeItems(context, args.length);
        const subnets: Value[] = [];
        let free = network.first;
        for (let index = 1; index < args.length; index++) {
          const newBits = Number(integerAt(args, index));
          if (newBits < 1 || newBits > 32)
            throw new FunctionError("A prefix can grow by 1 to 32 bits.", index);
          const subnet = extend(network, newBits, index);
          const size = sizeOf(subnet);
          const first = ((free + size - 1n) / size) * size;
          free = first + size;
          // The engines take a subnet at address zero for one that wrapped around.
          if (first === 0n || free > network.first + sizeOf(network)) {
            throw new FunctionError("The network has no room left for this subnet.", index);
          }
          subnets.push(writeNetwork({ ...subnet, first }));
        }
        return values.list(types.string, subnets);
      },
    ),
    variadic: numberParameter("newbits"),
  },
};

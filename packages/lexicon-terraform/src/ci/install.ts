import { type Release, TITLES, type ToolName } from "./releases.js";

const MACHINES = [
  ["amd64", "x86_64"],
  ["arm64", "aarch64"],
] as const;

/** Each line is a whole command that ends the script if it fails, so none relies on `set -e`. */
export function installLines(name: ToolName, { version, url, sha256 }: Release): string[] {
  const title = `${TITLES[name]} ${version}`;
  const cases = MACHINES.flatMap(([arch, machine]) =>
    sha256[arch] === undefined
      ? []
      : [`${machine}) ${url.includes("{arch}") ? `arch=${arch} ` : ""}sum=${sha256[arch]} ;;`],
  );
  const address = url.replaceAll("{version}", version).replaceAll("{arch}", `\${arch}`);
  const fail = (message: string): string => `echo "${message}" >&2; exit 1`;
  return [
    `case "$(uname -m)" in ${cases.join(" ")} *) ${fail(`${title} has no pinned checksum for $(uname -m).`)} ;; esac`,
    `fetched="$(mktemp -d)" && mkdir -p "\${CHANT_TOOLS_DIR:?}" || exit 1`,
    `curl -fsSL --retry 3 -o "$fetched/download" "${address}" || exit 1`,
    `echo "$sum  $fetched/download" | sha256sum -c - >/dev/null || { ${fail(`${title} does not match its pinned checksum.`)}; }`,
    `${unpack(name, url)} || exit 1`,
    `install -m 755 "$fetched/${name}" "$CHANT_TOOLS_DIR/${name}" && rm -r "$fetched" || exit 1`,
  ];
}

function unpack(name: ToolName, url: string): string {
  const [path = ""] = url.split("?");
  if (path.endsWith(".zip")) return `unzip -q "$fetched/download" ${name} -d "$fetched"`;
  if (/\.(?:tar\.gz|tgz)$/.test(path)) return `tar -xzf "$fetched/download" -C "$fetched" ${name}`;
  return `mv "$fetched/download" "$fetched/${name}"`;
}

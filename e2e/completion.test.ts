import { chmodSync, existsSync } from "node:fs";
import { cliPath, program } from "@chant/tools";
import { expect, test } from "vitest";
import { run, tempProject } from "./harness.js";

const shells = { bash: await program("bash"), zsh: await program("zsh"), fish: await program("fish") };
const ODD = 'odd $(touch ran) `touch ran`; it\'s "é": a\\b!';

/** What is typed before Tab, and the last argument that the command then gets. */
const CASES = [
  ["lifec", "lifecycle"],
  ["lifecycle drift --fail-on p", "pending"],
  ["graph --format=mer", "--format=mermaid"],
  ["terraform eval --var-f", "--var-file"],
  ["terraform eval --var-file chant.con", "chant.config.yaml"],
  ["lifecycle merge chant.con", "chant.config.yaml"],
  ["audit --output chant.con", "chant.config.yaml"],
  ["-C cha", "charts"],
  ["list --unit od", ODD],
  ["list --unit 'od", ODD],
  ['list --unit "od', ODD],
  ["list --unit my\\ c", "my café"],
  ["-C charts list --unit in", "inner"],
  ["affected --base fea", "feature/$(id)"],
] as const;

// zsh's pseudo-terminal module presses the keys in each of the shells.
const DRIVER = `zmodload zsh/zpty
zpty shell "$1"
zpty -w shell "source setup"
zpty -r shell out '*READY*'
shift
for line; do
  zpty -w -n shell "chant $line"$'\\t'
  zpty -w -n shell $'\\r'
  zpty -r shell out '*RECORDED*'
done
zpty -d shell`;

const SETUP = {
  bash: 'eval "$(chant completion bash)"',
  zsh: 'autoload -U compinit; compinit -u -D; eval "$(chant completion zsh)"',
  fish: "chant completion fish | source",
};
const START = { bash: "--norc -i", zsh: "-f -i", fish: "--no-config -i" };

for (const shell of ["bash", "zsh", "fish"] as const) {
  test.skipIf(!shells[shell] || !shells.zsh)(
    `Tab completes in ${shell}, and runs nothing`,
    async () => {
      const roots = { [ODD]: { dir: "app" }, "my café": { dir: "app" } };
      const project = tempProject(
        {
          "chant.config.yaml": JSON.stringify({ lexicons: ["terraform", "./own.mjs"], terraform: { roots } }),
          "own.mjs": 'import { writeFileSync } from "node:fs"; writeFileSync("ran", "");',
          "app/main.tf": "",
          "charts/chant.config.json": "{}",
          "charts/inner/main.tf": "",
          "bin/tofu": "#!/bin/sh\ntouch ran\n",
          "bin/chant": `#!/bin/sh
case $1 in __complete|completion) exec "$NODE" "$CLI" "$@";; esac
for last; do :; done
printf '%s\\n' "\${last%/}" >> got
echo RECORDED
`,
          setup: `${SETUP[shell]}\necho READY\n`,
        },
        { git: true },
      );
      for (const name of ["chant", "tofu"]) chmodSync(project.path("bin", name), 0o755);
      project.git("branch", "feature/$(id)");
      const env = {
        PATH: `${project.path("bin")}:${process.env.PATH}`,
        HOME: project.dir,
        NODE: process.execPath,
        CLI: cliPath(),
        TESTED: shells[shell],
        TERM: "dumb",
        LC_ALL: "C.UTF-8",
      };
      const typed = CASES.map(([line]) => line);
      await run(shells.zsh ?? "", ["-fc", DRIVER, "driver", `"$TESTED" ${START[shell]}`, ...typed], {
        cwd: project.dir,
        env,
      });
      expect(project.read("got").trimEnd().split("\n")).toEqual(CASES.map(([, word]) => word));
      expect(existsSync(project.path("ran"))).toBe(false);
    },
    60_000,
  );
}

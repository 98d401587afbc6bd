import type { Demo } from "./stage.js";

export const drift: Demo = {
  summary: "Find what changed outside the code, and what is not applied yet",
  example: "monorepo",
  providers: ["local", "random"],
  async play(stage) {
    stage.say("1. Here is a small monorepo. chant finds its roots with no config.");
    await stage.chant(["list"], 0);

    stage.say(`2. Apply every root with ${stage.engine}. Files under deployed/ stand for infrastructure.`);
    await Promise.all(
      ["envs/dev", "envs/staging", "envs/prod", "platform/dns"].map((root) => stage.apply(root)),
    );

    stage.say("3. During an incident, someone changes production by hand.");
    stage.edit("envs/prod/deployed/api.conf", "replicas = 6", "replicas = 20");

    stage.say("4. Someone else merges a change to staging, and never applies it.");
    stage.edit("envs/staging/main.tf", "replicas    = 2", "replicas    = 4");

    stage.say("5. One command reads every root, and changes nothing.");
    await stage.chant(["lifecycle", "drift"], 2);

    stage.say(
      "Production has drifted and staging is pending. The exit code, 2, says that there are findings.",
    );
    console.log("(The local provider reports a file that was edited as deleted.)");
  },
};

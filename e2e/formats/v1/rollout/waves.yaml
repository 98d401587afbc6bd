schemaVersion: 1
waves:
  - roots: [prod]
    canary: true
  - roots: ["d*"]

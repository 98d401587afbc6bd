packages:
  - packages/*
  - examples/lexicon-dns
  - tools
  - e2e
  - bench
  - editors/vscode
engineStrict: true
verifyDepsBeforeRun: false
allowBuilds:
  "@swc/core": false
  protobufjs: false
  esbuild: false
  keytar: false
  workerd: false
catalog:
  execa: ^9.6.1
  yaml: ^2.8.1
  zod: ^4.6.7
overrides:
  # sax 2 needs Node 22. Only the packing of the VS Code extension uses it.
  xml2js>sax: ^1.4.1

packages:
  - packages/*
  - examples/lexicon-dns
  - tools
  - e2e
  - bench
engineStrict: true
verifyDepsBeforeRun: false
allowBuilds:
  esbuild: false
catalog:
  execa: ^9.6.1
  yaml: ^2.8.1
  zod: ^4.6.7

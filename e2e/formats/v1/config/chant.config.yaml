# Every key of version 1.
$schema: ./chant.schema.json
version: 1
lexicons:
  - terraform
drift:
  ignore:
    - unit: app*
      address: module.service.terraform_data.port
      attributes:
        - input
        - tags["a.b"]
      reason: autoscaling
      until: 2099-06-01
ci:
  install: git+https://example.com/chant.git#cccccccccccccccccccccccccccccccccccccccc
  base: trunk
  shards: 3
  driftSchedule: 17 3 * * 1-5
  rolloutSchedule: 7 * * * *
  rollouts:
    - module: modules.example.com/acme/service/aws
      from: 1.0.0
      to: 1.1.0
      canary:
        - app-prod
      soak: 2h
      args:
        - --max-wave-size
        - "5"
      lexicon: terraform
  runner: linux
  applyRunner: deploy
  oidc: true
  keepUnsavedState: true
  gitlabFile: ci/chant.yml
audit:
  preset: all
  rules:
    unused-declaration: error
  exclude:
    - sandbox/**
  baseline: audit-baseline.json
registry:
  store: store
  host: modules.example.com
  prefix: modules
  namespace: acme
  namespaces:
    modules/data: data
  system: aws
  modules:
    - modules/*
temporal:
  taskQueue: drift
  routes:
    - unit: app-*
      taskQueue: production
terraform:
  binary: tofu
  exclude:
    - sandbox/**
  callModuleType: local
  moduleRoot: .
  registries:
    - modules.example.com
  install:
    tofu:
      version: 1.11.5
      url: https://downloads.example.com/tofu_{version}_{arch}.zip
      sha256:
        amd64: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
        arm64: bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
    terraform:
      version: 1.15.5
      url: https://downloads.example.com/terraform_{version}_{arch}.zip
      sha256:
        amd64: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
        arm64: bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
    terragrunt:
      version: 1.0.6
      url: https://downloads.example.com/terragrunt_{version}_{arch}.zip
      sha256:
        amd64: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
        arm64: bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
  roots:
    app-prod:
      dir: app
      binary: terraform
      workspace: prod
      varFiles:
        - prod.tfvars
      backendConfig:
        - path=prod.tfstate
      env:
        AWS_PROFILE: prod
      dependsOn:
        - network
      signalOnly: false

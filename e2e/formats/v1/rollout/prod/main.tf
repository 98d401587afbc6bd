terraform {
  backend "local" {}
}

module "service" {
  source  = "modules.test/acme/service/aws"
  version = "1.0.0"
  gateway = "prod"
}

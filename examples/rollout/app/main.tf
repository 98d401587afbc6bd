terraform {
  backend "local" {}
}

data "terraform_remote_state" "network" {
  backend = "local"
  config  = { path = "../network/terraform.tfstate" }
}

module "service" {
  source  = "modules.test/acme/service/aws"
  version = "1.0.0"

  name = "app-in-${data.terraform_remote_state.network.outputs.name}"
}

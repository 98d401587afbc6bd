terraform {
  backend "local" {}
}

data "terraform_remote_state" "network" {
  backend = "local"
  config  = { path = "../network/terraform.tfstate" }
}

module "service" {
  source  = "../modules/service"
  gateway = data.terraform_remote_state.network.outputs.gateway
}

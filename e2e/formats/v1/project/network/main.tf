terraform {
  backend "local" {}
}

variable "password" {
  type      = string
  sensitive = true
  default   = "sample-password-two"
}

variable "unused" {
  default = "é"
}

resource "terraform_data" "range" {
  input = { cidr = "10.0.0.0/16", zones = ["a", "b", "c"] }
}

resource "terraform_data" "gateway" {
  triggers_replace = "two"
}

resource "terraform_data" "login" {
  input = var.password
}

resource "terraform_data" "new" {}

output "gateway" {
  value = terraform_data.gateway.id
}

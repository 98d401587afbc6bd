terraform {
  required_version = ">= 1.4"
}

variable "gateway" {
  description = "The id of the gateway."
  type        = string
}

variable "ports" {
  description = "The ports to open."
  type        = map(number)
  default     = { https = 443 }
}

resource "terraform_data" "port" {
  for_each = var.ports
  input    = "${var.gateway}:${each.value}"
}

output "ports" {
  description = "The names of the ports."
  value       = keys(var.ports)
}

variable "name" {
  type = string
}

resource "terraform_data" "service" {
  input = {
    name = var.name
    tls  = "1.2"
  }
}

output "name" {
  value = var.name
}

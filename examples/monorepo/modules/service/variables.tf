variable "name" {
  description = "The service's name."
  type        = string
}

variable "environment" {
  description = "The environment that it runs in."
  type        = string
}

variable "replicas" {
  description = "How many copies run."
  type        = number
  default     = 1
}

variable "log_level" {
  description = "The least severe level that is logged."
  type        = string
  default     = "info"
}

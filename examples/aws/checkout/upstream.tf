data "terraform_remote_state" "network" {
  backend = "s3"
  config = {
    bucket         = "shop-tfstate"
    key            = "network/terraform.tfstate"
    region         = "us-east-1"
    profile        = "chant-moto"
    use_path_style = true
  }
}

data "terraform_remote_state" "storage" {
  backend = "s3"
  config = {
    bucket         = "shop-tfstate"
    key            = "storage/terraform.tfstate"
    region         = "us-east-1"
    profile        = "chant-moto"
    use_path_style = true
  }
}

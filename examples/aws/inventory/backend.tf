terraform {
  backend "s3" {
    bucket         = "shop-tfstate"
    key            = "inventory/terraform.tfstate"
    region         = "us-east-1"
    profile        = "chant-moto"
    use_path_style = true
    use_lockfile   = true
  }
}

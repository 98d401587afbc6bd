data "terraform_remote_state" "checkout" {
  backend = "s3"
  config = {
    bucket         = "shop-tfstate"
    key            = "checkout/terraform.tfstate"
    region         = "us-east-1"
    profile        = "chant-moto"
    use_path_style = true
  }
}

terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "~> 6.46" }
  }

  backend "s3" {
    bucket         = "shop-tfstate"
    key            = "checkout/terraform.tfstate"
    region         = "us-east-1"
    profile        = "chant-moto"
    use_path_style = true
    use_lockfile   = true
  }
}

provider "aws" {
  region            = "us-east-1"
  profile           = "chant-moto"
  s3_use_path_style = true

  # An account id would become part of the host name in S3 Control calls, which moto cannot serve.
  skip_credentials_validation = true
  skip_requesting_account_id  = true
}

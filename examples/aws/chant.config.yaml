drift:
  ignore:
    - unit: storage
      address: aws_ssm_parameter.retention_days
      attributes: [tags.CostCenter]
      reason: Finance's tagging job sets the cost center

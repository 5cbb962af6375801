owned: ["*"]

owned: [labels]

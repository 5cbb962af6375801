owned: [description]

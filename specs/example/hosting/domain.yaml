api: /domains/{name}

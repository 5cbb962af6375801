uses: [secret.ListSecrets]

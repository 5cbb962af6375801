api: /databases/postgresql/clusters/postgresversions
query: PostgresVersionsGet
extra:
  postgres_versions: { read: data.name, description: The versions that a cluster can have. }

api: /databases/postgresql/clusters/postgresversions
query: PostgresVersionsGet
extra:
  postgres_versions: { read: data.name }

api: yandex.cloud.datacatalog.v1.CatalogService
id: [catalog_id]
id_alias: catalog_id
get: GetCatalog
list: ListCatalogs
create: CreateCatalog
update: UpdateCatalog
delete: DeleteCatalog
fields:
  description: { mode: kept }
  auto_ingestion_params.service_account_id: { mode: kept }

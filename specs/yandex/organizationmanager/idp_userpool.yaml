api: yandex.cloud.organizationmanager.v1.idp.UserpoolService
id_alias: userpool_id

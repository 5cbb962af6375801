api: yandex.cloud.smartwebsecurity.v1.match_list.MatchListService
id_alias: match_list_id
fields:
  item_type: { mode: required }
  list_type: { mode: required, sample: [CUSTOM] }

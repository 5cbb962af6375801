blocks: true
fields:
  "*.authorities": { name: authorities }
  "*.cookies": { name: cookies }
  "*.headers": { name: headers }
  "*.http_methods": { name: http_methods }
  "*.ja3_ranges": { name: ja3_ranges }
  "*.ja4_ranges": { name: ja4_ranges }
  "*.queries": { name: queries }

resource "yandex_function" "hello" {
  name       = "hello"
  runtime    = "python312"
  entrypoint = "index.handler"
  memory     = 128
  user_hash  = "v1"

  package {
    bucket_name = "code"
    object_name = "hello.zip"
  }
}

resource "yandex_function_iam_binding" "public" {
  function_id = yandex_function.hello.id
  role        = "functions.functionInvoker"
  members     = ["system:allUsers"]
}

output "url" {
  value = yandex_function.hello.http_invoke_url
}

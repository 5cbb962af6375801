"""Calls one method on the emulator through Yandex's own SDK, and prints its result as JSON.

Usage: sdk_call.py METHOD REQUEST_JSON, in the environment that `gen sandbox` sets.
"""

import importlib
import json
import os
import re
import sys
from pathlib import Path
from typing import Any

import yandexcloud
from google.protobuf import json_format, message_factory
from google.protobuf.descriptor import MethodDescriptor
from google.protobuf.empty_pb2 import Empty
from google.protobuf.message import Message
from yandex.cloud.api import operation_pb2


def connect() -> yandexcloud.SDK:
    key = os.environ.get("YC_SERVICE_ACCOUNT_KEY_FILE")
    credentials: dict[str, Any] = (
        {"service_account_key": json.loads(key)} if key else {"iam_token": os.environ["YC_TOKEN"]}
    )
    return yandexcloud.SDK(
        endpoint=os.environ["YC_ENDPOINT"],
        root_certificates=Path(os.environ["PROVGEN_EMULATOR_CERTIFICATE"]).read_bytes(),
        **credentials,
    )


def operation_type(method: MethodDescriptor, name: str) -> Any:
    """The class that a method's operation option names, from its package or one around it."""
    package = method.containing_service.file.package.split(".")
    for length in range(len(package), -1, -1):
        try:
            found = method.input_type.file.pool.FindMessageTypeByName(".".join([*package[:length], name]))
        except KeyError:
            continue
        return message_factory.GetMessageClass(found)
    raise LookupError(name)


def call(full_name: str, request_json: str) -> Message:
    package, service, name = full_name.rsplit(".", 2)
    module = f"{package}.{re.sub(r'(?<!^)(?=[A-Z])', '_', service).lower()}_pb2"
    method = importlib.import_module(module).DESCRIPTOR.services_by_name[service].methods_by_name[name]
    stub = getattr(importlib.import_module(f"{module}_grpc"), f"{service}Stub")
    request = json_format.Parse(request_json, message_factory.GetMessageClass(method.input_type)())

    sdk = connect()
    reply: Any = getattr(sdk.client(stub), name)(request, timeout=30)
    types = method.GetOptions().Extensions[operation_pb2.operation]
    if not types.response:
        result: Message = reply
        return result
    done: Any = sdk.wait_operation_and_get_result(
        reply,
        response_type=operation_type(method, types.response),
        meta_type=operation_type(method, types.metadata),
        timeout=30,
    )
    result = done.response or Empty()
    return result


if __name__ == "__main__":
    print(json_format.MessageToJson(call(sys.argv[1], sys.argv[2]), preserving_proto_field_name=True))

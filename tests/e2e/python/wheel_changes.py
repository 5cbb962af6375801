"""Prints, as JSON, the fields that two wheels differ by, in the messages that some methods use.

Usage: wheel_changes.py OLD.whl NEW.whl METHOD... It shares no code with the generator.
"""

import ast
import json
import sys
import zipfile
from collections.abc import Iterator

from google.protobuf.descriptor_pb2 import DescriptorProto, FileDescriptorProto


def files_in(wheel: str) -> Iterator[FileDescriptorProto]:
    with zipfile.ZipFile(wheel) as archive:
        for name in (name for name in archive.namelist() if name.endswith("_pb2.py")):
            for line in archive.read(name).decode().splitlines():
                _, found, literal = line.partition("AddSerializedFile")
                if found:
                    yield FileDescriptorProto.FromString(ast.literal_eval(literal))


def with_nested(scope: str, message: DescriptorProto) -> Iterator[tuple[str, DescriptorProto]]:
    name = f"{scope}.{message.name}"
    yield name, message
    for nested in message.nested_type:
        yield from with_nested(name, nested)


def messages_in(files: list[FileDescriptorProto]) -> dict[str, DescriptorProto]:
    return dict(
        pair for file in files for top in file.message_type for pair in with_nested(file.package, top)
    )


def main() -> None:
    old_files, new_files = (list(files_in(wheel)) for wheel in sys.argv[1:3])
    old, new = messages_in(old_files), messages_in(new_files)
    pending = [
        name.lstrip(".")
        for file in new_files
        for service in file.service
        for method in service.method
        if f"{file.package}.{service.name}.{method.name}" in sys.argv[3:]
        for name in (method.input_type, method.output_type)
    ]
    seen: set[str] = set()
    changes: list[str] = []
    while pending:
        name = pending.pop()
        if name in seen or name not in new:
            continue
        seen.add(name)
        pending += [field.type_name.lstrip(".") for field in new[name].field]
        if name in old:
            before, after = ({field.name for field in side[name].field} for side in (old, new))
            changes += [f"{name} +{field}" for field in after - before]
            changes += [f"{name} -{field}" for field in before - after]
    print(json.dumps(sorted(changes)))


if __name__ == "__main__":
    main()

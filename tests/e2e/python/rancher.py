"""Stands in for Rancher in front of a bare kube-apiserver: its proxy to the local cluster, and its controllers.

Usage: rancher.py PORT SERVER TOKEN, in the folder that has apiserver.crt.
"""

import json
import ssl
import sys
import threading
import time
from http.client import HTTPSConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

Json = dict[str, Any]

PORT, SERVER, TOKEN = sys.argv[1:]
TRUST = ssl.create_default_context(cafile="apiserver.crt")
FINALIZER = "controller.cattle.io/test"
# An object with this label keeps its finalizer, and gets no new status.
STUCK = "stuck"
DELAY_SECONDS = 0.5
MANAGEMENT = "/apis/management.cattle.io/v3"
WATCHED = {
    "clusterproxyconfigs": MANAGEMENT,
    "clusterrepos": "/apis/catalog.cattle.io/v1",
    "clusterroletemplatebindings": MANAGEMENT,
    "clusters": "/apis/provisioning.cattle.io/v1",
    "globalrolebindings": MANAGEMENT,
    "globalroles": MANAGEMENT,
    "nodedrivers": MANAGEMENT,
    "oidcclients": MANAGEMENT,
    "projectroletemplatebindings": MANAGEMENT,
    "projects": MANAGEMENT,
    "roletemplates": MANAGEMENT,
    "users": MANAGEMENT,
}


def send(verb: str, path: str, body: bytes, headers: dict[str, str]) -> tuple[int, bytes]:
    connection = HTTPSConnection(SERVER.removeprefix("https://"), context=TRUST)
    connection.request(verb, path, body or None, headers)
    response = connection.getresponse()
    return response.status, response.read()


def call(verb: str, path: str, body: Json | None = None) -> Json:
    media_type = "application/merge-patch+json" if verb == "PATCH" else "application/json"
    headers = {"authorization": f"Bearer {TOKEN}", "content-type": media_type}
    reply: Json = json.loads(send(verb, path, json.dumps(body).encode() if body else b"", headers)[1])
    return reply


class Proxy(BaseHTTPRequestHandler):
    def forward(self) -> None:
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        headers = {
            name: self.headers[name] for name in ("authorization", "content-type") if name in self.headers
        }
        status, reply = send(self.command, self.path.removeprefix("/k8s/clusters/local"), body, headers)
        self.send_response(status)
        self.send_header("content-length", str(len(reply)))
        self.end_headers()
        self.wfile.write(reply)

    do_GET = do_POST = do_PATCH = do_DELETE = forward


def status_of(plural: str, metadata: Json) -> Json | None:
    generation = metadata["generation"]
    holding = [{"type": name, "status": "True"} for name in ("Created", "Updated", "Downloaded")]
    match plural:
        case "clusters":
            return {"conditions": holding[:2], "observedGeneration": generation, "clusterName": "c-m-test"}
        case "clusterrepos":
            return {"conditions": holding[2:], "observedGeneration": generation}
        case "globalroles":
            return {"summary": "Completed", "observedGeneration": generation}
        case "globalrolebindings" | "clusterroletemplatebindings":
            marks = {"observedGenerationLocal": generation, "observedGenerationRemote": generation}
            return {"summary": "Completed", **marks}
        case "projects":
            return {"backingNamespace": f"{metadata['namespace']}-{metadata['name']}"}
    return None


def reconcile(plural: str, path: str, item: Json, is_due: bool) -> None:
    metadata = item["metadata"]
    status = status_of(plural, metadata)
    if "deletionTimestamp" not in metadata and FINALIZER not in metadata.get("finalizers", []):
        marks = {"labels": {"cattle.io/creator": "test"}, "annotations": {"touched": "yes"}}
        call("PATCH", path, {"metadata": {"finalizers": [FINALIZER], **marks}})
    elif not is_due or STUCK in metadata.get("labels", {}):
        return
    elif "deletionTimestamp" in metadata:
        call("PATCH", path, {"metadata": {"finalizers": None}})
    elif status and item.get("status") != status:
        if plural == "projects":
            call("POST", "/api/v1/namespaces", {"metadata": {"name": status["backingNamespace"]}})
        # Projects have no status subresource.
        call("PATCH", path if plural == "projects" else f"{path}/status", {"status": status})


def control() -> None:
    first_seen: dict[str, float] = {}
    while True:
        for plural, group in WATCHED.items():
            for item in call("GET", f"{group}/{plural}").get("items", []):
                metadata = item["metadata"]
                scope = f"/namespaces/{metadata['namespace']}" if "namespace" in metadata else ""
                # A deletion raises the generation too.
                since = first_seen.setdefault(f"{metadata['uid']} {metadata['generation']}", time.monotonic())
                is_due = time.monotonic() - since > DELAY_SECONDS
                reconcile(plural, f"{group}{scope}/{plural}/{metadata['name']}", item, is_due)
        for item in call("GET", "/api/v1/namespaces").get("items", []):
            if "deletionTimestamp" in item["metadata"]:
                call("PUT", f"/api/v1/namespaces/{item['metadata']['name']}/finalize", {**item, "spec": {}})
        time.sleep(0.2)


threading.Thread(target=control, daemon=True).start()
ThreadingHTTPServer(("127.0.0.1", int(PORT)), Proxy).serve_forever()

// Deploys a network and a VM through the generated SDK, and prints the VM's address.

import { LocalWorkspace } from "@pulumi/pulumi/automation";
import * as yandex from "./sdk/nodejs";

async function program(): Promise<Record<string, unknown>> {
    const image = yandex.compute.getImageOutput({ family: "ubuntu-2404-lts" });
    const network = new yandex.vpc.Network("web", { labels: { team: "shop" } });
    const subnet = new yandex.vpc.Subnet("web", { networkId: network.id, v4CidrBlocks: ["10.1.0.0/24"] });
    const vm = new yandex.compute.Instance("web", {
        resources: { cores: 2, memory: 2 },
        bootDisk: { mode: yandex.compute.InstanceBootDiskMode.ReadWrite, initializeParams: { imageId: image.id } },
        networkInterface: [{ subnetId: subnet.id, nat: true }],
    });
    return { address: vm.networkInterface[0].natIpAddress };
}

async function main(): Promise<void> {
    const stack = await LocalWorkspace.createStack({ projectName: "vm", stackName: "test", program });
    const deployed = await stack.up();
    await stack.preview({ expectNoChanges: true });
    console.log(deployed.outputs.address.value);
}

void main();

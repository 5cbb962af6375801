"""Deploys a network and a VM through the generated SDK, and prints the VM's address."""

import pulumi
from pulumi import automation
from pulumi_yandex import compute, vpc


def program() -> None:
    image = compute.get_image_output(family="ubuntu-2404-lts")
    network = vpc.Network("web", labels={"team": "shop"})
    subnet = vpc.Subnet("web", network_id=network.id, v4_cidr_blocks=["10.1.0.0/24"])
    vm = compute.Instance(
        "web",
        resources=compute.InstanceResourcesArgs(cores=2, memory=2),
        boot_disk=compute.InstanceBootDiskArgs(
            mode=compute.InstanceBootDiskMode.READ_WRITE,
            initialize_params=compute.InstanceBootDiskInitializeParamsArgs(image_id=image.id),
        ),
        network_interface=[compute.InstanceNetworkInterfaceArgs(subnet_id=subnet.id, nat=True)],
    )
    pulumi.export("address", vm.network_interface[0].nat_ip_address)


stack = automation.create_stack("test", project_name="vm", program=program)
deployed = stack.up()
stack.preview(expect_no_changes=True)
print(deployed.outputs["address"].value)

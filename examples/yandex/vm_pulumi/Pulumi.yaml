# A small web server with a public address.
name: web
runtime: yaml

variables:
  ubuntu:
    fn::invoke:
      function: yandex:compute:getImage
      arguments:
        family: ubuntu-2404-lts

resources:
  network:
    type: yandex:vpc:Network
    properties:
      name: web
      description: For the web server

  subnet:
    type: yandex:vpc:Subnet
    properties:
      name: web
      networkId: ${network.id}
      v4CidrBlocks: [10.1.0.0/24]

  vm:
    type: yandex:compute:Instance
    properties:
      name: web
      hostname: www
      platformId: standard-v3
      resources:
        cores: 2
        memory: 2
      bootDisk:
        initializeParams:
          imageId: ${ubuntu.id}
          size: 20
      networkInterface:
        - subnetId: ${subnet.id}
          nat: true
    options:
      # A newer image in the family is no reason to replace the VM.
      ignoreChanges: [bootDisk.initializeParams.imageId]

outputs:
  address: ${vm.networkInterface[0].natIpAddress}

# Kinds that are built into Kubernetes and so have no CRD, described as if they had one.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
spec:
  group: ""
  names: { kind: ConfigMap, plural: configmaps }
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          description: Settings that pods can read.
          properties:
            data: { type: object, additionalProperties: { type: string }, description: The settings. }
            immutable: { type: boolean, description: "Once true, the server refuses any change to the data." }
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
spec:
  group: ""
  names: { kind: Secret, plural: secrets }
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          description: Confidential values that pods can read.
          properties:
            data: { type: object, additionalProperties: { type: string, format: byte }, description: The values. }
            type:
              type: string
              description: What the values are for.
              default: Opaque
              x-kubernetes-validations: [{ rule: self == oldSelf }]
            immutable: { type: boolean, description: "Once true, the server refuses any change to the data." }
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
spec:
  group: ""
  names: { kind: Namespace, plural: namespaces }
  scope: Cluster
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          description: A scope for the names of other objects.
          properties:
            status:
              type: object
              properties:
                phase: { type: string, description: "`Active` or `Terminating`." }
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
spec:
  group: storage.k8s.io
  names: { kind: StorageClass, plural: storageclasses }
  scope: Cluster
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          description: A kind of storage that volume claims can ask for.
          required: [provisioner]
          properties:
            provisioner:
              type: string
              description: The driver that makes its volumes.
              x-kubernetes-validations: &fixed [{ rule: self == oldSelf }]
            parameters:
              type: object
              additionalProperties: { type: string }
              description: Settings for the driver.
              x-kubernetes-validations: *fixed
            reclaimPolicy:
              type: string
              enum: [Delete, Retain]
              default: Delete
              description: What becomes of a volume once its claim is gone.
              x-kubernetes-validations: *fixed
            volumeBindingMode:
              type: string
              enum: [Immediate, WaitForFirstConsumer]
              default: Immediate
              description: When a claim gets its volume.
              x-kubernetes-validations: *fixed
            mountOptions: { type: array, items: { type: string }, description: The options with which its volumes are mounted. }
            allowVolumeExpansion: { type: boolean, description: Whether its volumes can grow. }

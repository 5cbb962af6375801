api: core/Namespace
name: namespace_v2
official: false

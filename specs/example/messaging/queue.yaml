api: hosting.v1.QueueService

api: yandex.cloud.datasphere.v2.CommunityService
iam: [binding]

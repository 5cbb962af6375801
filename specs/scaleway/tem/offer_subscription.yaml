api: /transactional-email/v1alpha1/regions/{region}/offer-subscriptions
query: ListOfferSubscriptions
one_by: []

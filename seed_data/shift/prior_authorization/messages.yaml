approved: {title: Authorisation approved, gist: has approved the request, text: Your insurer has approved the request that we sent for you.}
denied: {title: Authorisation denied, gist: has denied the request, text: Your insurer has denied the request that we sent for you. Please call the clinic to talk about it.}

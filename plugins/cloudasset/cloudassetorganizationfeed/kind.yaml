kind: CloudAssetOrganizationFeed
twins:
  - AssetFeed.asset.cnrm.cloud.google.com
  - CloudAssetFolderFeed.cloudasset.cnrm.cloud.google.com
  - CloudAssetProjectFeed.cloudasset.cnrm.cloud.google.com
name: organizations/{organization}/feeds/{id}

fields:
  assetNames: {compare: text}
  billingProject: {inert: "calls are billed to the namespace's billing project, whose service agent publishes the feed"}
  feedId: {value: "{id}"}
  feedOutputConfig.pubsubDestination.topic: {compare: link}

kind: AssetFeed
twins:
  - CloudAssetFolderFeed.cloudasset.cnrm.cloud.google.com
  - CloudAssetOrganizationFeed.cloudasset.cnrm.cloud.google.com
  - CloudAssetProjectFeed.cloudasset.cnrm.cloud.google.com
name:
  - projects/{project}/feeds/{id}
  - folders/{folder}/feeds/{id}
  - organizations/{organization}/feeds/{id}

list: {call: "GET {collection}", select: feeds}
create: {call: "POST {collection}", wrap: feed, with: {name: "{name}"}, body: {feedId: "{id}"}}
update: {call: "PATCH {name}", wrap: feed, mask: body.updateMask}

sets: [assetNames, assetTypes, relationshipTypes]
fields:
  feedOutputConfig.pubsubDestination.topicRef: {ref: PubSubTopic}
  assetNames: {compare: text}

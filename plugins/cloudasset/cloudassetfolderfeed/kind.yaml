kind: CloudAssetFolderFeed
twins:
  - AssetFeed.asset.cnrm.cloud.google.com
  - CloudAssetOrganizationFeed.cloudasset.cnrm.cloud.google.com
  - CloudAssetProjectFeed.cloudasset.cnrm.cloud.google.com
name: folders/{folder}/feeds/{id}

checks:
  - when: &differs {"$spec.folder:lastSegment": {not: "{folder}"}}
    fail: &advice spec.folder and spec.folderRef name different folders; make them agree
  - {phase: create, when: *differs, fail: *advice}

fields:
  assetNames: {compare: text}
  billingProject: {inert: "calls are billed to the namespace's billing project, whose service agent publishes the feed"}
  feedId: {value: "{id}"}
  feedOutputConfig.pubsubDestination.topic: {compare: link}
  folder: {value: "folders/{folder}"}
status:
  folderId: {value: "{folder}"}

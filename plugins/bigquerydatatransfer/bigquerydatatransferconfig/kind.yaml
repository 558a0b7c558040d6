kind: BigQueryDataTransferConfig
group: bigquerydatatransfer.cnrm.cloud.google.com
api: bigquerydatatransfer.googleapis.com/v1
name: projects/{project}/locations/{location}/transferConfigs/{id}
generatedId: name
sensitive: [params.database_password, params.sas_token, params.secret_access_key]
readyIn: {state: it is the state of the latest run}

get: GET {name}
find:
  call: GET {collection}
  select: transferConfigs
  match: {$item.displayName: $spec.displayName, $item.dataSourceId: $spec.dataSourceID}
create: {call: "POST {collection}", params: {serviceAccountName: $spec.serviceAccountRef}}
update:
  call: PATCH {name}
  mask: query.updateMask
  params: {serviceAccountName: $spec.serviceAccountRef}
  # Google's copy of the key would go stale when encryptionConfiguration changes.
  omit: [params.destination_table_kms_key]
  with: {params.destination_table_kms_key: $spec.params.destination_table_kms_key}
delete: DELETE {name}

oneOf:
  - [scheduleOptionsV2.eventDrivenSchedule, scheduleOptionsV2.manualSchedule, scheduleOptionsV2.timeBasedSchedule]
fields:
  datasetRef: {ref: BigQueryDataset, to: destinationDatasetId, as: lastSegment}
  encryptionConfiguration.kmsKeyRef: {ref: KMSCryptoKey}
  # Google adds the encryption key, and does not return the credentials of a Redshift, S3 or Azure source.
  params: {serverKeys: [database_password, destination_table_kms_key, sas_token, secret_access_key]}
  params.database_password: {type: string, unreadable: true}
  params.sas_token: {type: string, unreadable: true}
  params.secret_access_key: {type: string, unreadable: true}
  pubSubTopicRef: {ref: PubSubTopic, to: notificationPubsubTopic}
  scheduleOptionsV2.eventDrivenSchedule.pubSubSubscriptionRef: {ref: PubSubSubscription}
  serviceAccountRef: {ref: "IAMServiceAccount {status.email}", skip: true, to: serviceAccountName, unreadable: true}

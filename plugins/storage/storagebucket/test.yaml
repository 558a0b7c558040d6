apiVersion: storage.cnrm.cloud.google.com/v1beta1
kind: StorageBucket
metadata:
  name: bucket
  labels: {stage: first}
spec:
  location: US
  uniformBucketLevelAccess: true
  lifecycleRule:
    - action: {type: Delete}
      condition: {age: 7}
---
apiVersion: storage.cnrm.cloud.google.com/v1beta1
kind: StorageBucket
metadata:
  name: bucket
  labels: {stage: second}
spec:
  location: US
  uniformBucketLevelAccess: true
  lifecycleRule:
    - action: {type: Delete}
      condition: {age: 30}

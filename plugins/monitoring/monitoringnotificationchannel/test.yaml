apiVersion: monitoring.cnrm.cloud.google.com/v1beta1
kind: MonitoringNotificationChannel
metadata:
  name: channel
spec:
  type: email
  enabled: false
  labels: {email_address: nobody@example.com}
  description: First
---
apiVersion: monitoring.cnrm.cloud.google.com/v1beta1
kind: MonitoringNotificationChannel
metadata:
  name: channel
spec:
  type: email
  enabled: false
  labels: {email_address: nobody@example.com}
  description: Second

# Prometheus rules for Davit. docs/runbook.md has an entry for each alert and each reason.
# `namespace` is the object's, so scrape with honor_labels. Every rule drops the pod's labels,
# so that a failover does not start an alert anew.
groups:
  - name: davit-objects
    rules:
      - alert: DavitObjectNotReady
        expr: |
          max by (job, group_version_kind, namespace, reason) (
            davit_not_ready_seconds{reason!~"Updating|Deleting|DependencyNotReady|DeleteHeld|CreateOutcomeUnknown|ResourceLost"}
          ) > 900
        # A long create that has just failed, or a restart, gets time for a retry.
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: A {{ $labels.group_version_kind }} in {{ $labels.namespace }} has not been Ready for {{ $value | humanizeDuration }}
          runbook: docs/runbook.md#{{ $labels.reason | toLower }}
      # A cluster or a database can take most of an hour, and its dependants wait with it.
      - alert: DavitObjectStillBusy
        expr: |
          max by (job, group_version_kind, namespace, reason) (
            davit_not_ready_seconds{reason=~"Updating|Deleting|DependencyNotReady"}
          ) > 7200
        labels: {severity: warning}
        annotations:
          summary: A {{ $labels.group_version_kind }} in {{ $labels.namespace }} has been busy for {{ $value | humanizeDuration }}
          runbook: docs/runbook.md#{{ $labels.reason | toLower }}
      - alert: DavitNeedsDecision
        expr: |
          sum by (job, namespace, reason) (
            max by (job, group_version_kind, namespace, reason) (
              davit_objects_not_ready{reason=~"DeleteHeld|CreateOutcomeUnknown|ResourceLost"}
            )
          ) > 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ $value }} objects in {{ $labels.namespace }} wait for a person"
          runbook: docs/runbook.md#{{ $labels.reason | toLower }}
      - alert: DavitDriftKeepsReturning
        expr: |
          sum by (job, group_version_kind) (increase(davit_drift_corrections_total[1h])) >= 3
        for: 2h
        labels: {severity: info}
        annotations:
          summary: Something keeps changing the resources of {{ $labels.group_version_kind }}
          runbook: docs/runbook.md#davitdriftkeepsreturning

  - name: davit-controller
    rules:
      # The second half also fires for one of several installations, while its standby answers.
      - alert: DavitHasNoLeader
        expr: |
          absent(davit_leader) or max by (job) (davit_leader) == 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: No replica of Davit is managing objects
          runbook: docs/runbook.md#davithasnoleader
      - alert: DavitQueueIsSlow
        expr: |
          histogram_quantile(0.9, sum by (job, le) (rate(davit_queue_delay_seconds_bucket{lane="edit"}[10m]))) > 60
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: Edits wait over a minute for a worker
          runbook: docs/runbook.md#davitqueueisslow
      - alert: DavitIsThrottled
        expr: |
          sum by (job, service) (rate(davit_cloud_calls_total{outcome="429"}[10m]))
            / sum by (job, service) (rate(davit_cloud_calls_total[10m])) > 0.1
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: Over a tenth of the calls to {{ $labels.service }} are refused for quota
          runbook: docs/runbook.md#davitisthrottled
      - alert: DavitCloudCallsFail
        expr: |
          sum by (job, service) (rate(davit_cloud_calls_total{outcome=~"5xx|none"}[10m]))
            / sum by (job, service) (rate(davit_cloud_calls_total[10m])) > 0.25
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: Over a quarter of the calls to {{ $labels.service }} fail or get no answer
          runbook: docs/runbook.md#davitcloudcallsfail
      - alert: DavitPluginTraps
        expr: |
          sum by (job, group_version_kind) (increase(davit_plugin_traps_total[30m])) > 0
        labels: {severity: warning}
        annotations:
          summary: The plugin for {{ $labels.group_version_kind }} is failing
          runbook: docs/runbook.md#davitplugintraps
      - alert: DavitPanics
        expr: |
          sum by (job, group_version_kind) (increase(configconnector_internal_errors_total[30m])) > 0
        labels: {severity: warning}
        annotations:
          summary: A pass over a {{ $labels.group_version_kind }} panicked
          runbook: docs/runbook.md#davitpanics

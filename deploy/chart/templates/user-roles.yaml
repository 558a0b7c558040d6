{{- if .Values.rbac.userRoles }}
{{- $plurals := list }}
{{- range .Files.Get "crd-names.yaml" | fromYamlArray }}
{{- $plurals = append $plurals (splitList "." . | first) }}
{{- end }}
{{- $writing := "create, update, patch, delete, deletecollection" }}
{{- range $name, $into := dict "admin" (list "admin" "edit") "viewer" (list "view") }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ include "davit.userRolePrefix" $ }}-{{ $name }}
  labels:
    {{- include "davit.labels" $ | nindent 4 }}
    {{- range $into }}
    rbac.authorization.k8s.io/aggregate-to-{{ . }}: "true"
    {{- end }}
rules:
  - apiGroups:
      {{- include "davit.resourceGroups" $ | nindent 6 }}
    resources: ["*"]
    verbs: [get, list, watch]
  - apiGroups: [davit.dev]
    resources: [workloadidentities]
    verbs: [get, list, watch]
  {{- if eq $name "admin" }}
  # By name, because "*" would take in the status.
  - apiGroups:
      {{- include "davit.resourceGroups" $ | nindent 6 }}
    resources: {{ uniq $plurals | toJson }}
    verbs: [{{ $writing }}]
  - apiGroups: [davit.dev]
    resources: [workloadidentities]
    verbs: [{{ $writing }}]
  {{- with $.Values.pluginGroups }}
  # These kinds' names are not known here, so only status-writers.yaml guards their status.
  - apiGroups: {{ toJson . }}
    resources: ["*"]
    verbs: [{{ $writing }}]
  {{- end }}
  {{- end }}
  # A context says why its namespace is not served. Only the cluster's administrators write it.
  - apiGroups: [core.cnrm.cloud.google.com]
    resources: [configconnectorcontexts]
    verbs: [get, list, watch]
{{- end }}
{{- end }}

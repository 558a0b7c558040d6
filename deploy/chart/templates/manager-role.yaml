# Config Connector's webhook lets only a name like its managers' pin a project or record an id.
# Davit acts under this one for a write that the webhook has refused. No such account exists.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: davit.{{ .Release.Namespace }}.as-manager
  labels:
    {{- include "davit.labels" . | nindent 4 }}
rules:
  - apiGroups:
      {{- include "davit.resourceGroups" . | nindent 6 }}
    resources: ["*"]
    verbs: [patch]
{{- include "davit.bindings" (list . (printf "davit.%s.as-manager" .Release.Namespace) "cnrm-controller-manager.davit" .Values.namespaces) }}

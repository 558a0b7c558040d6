apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  {{- include "davit.metadata" . | nindent 2 }}
rules:
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [create]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    resourceNames: [davit]
    verbs: [get, list, watch, update]
  - apiGroups: [""]
    resources: [configmaps]
    verbs: [get, list, watch, create, update, patch]
  # The journal key, a stored Google key and plugins' pull secrets.
  - apiGroups: [""]
    resources: [secrets]
    verbs: [get, create]
  - apiGroups: [""]
    resources: [serviceaccounts]
    verbs: [list]
  - apiGroups: [""]
    resources: [serviceaccounts]
    resourceNames: [cnrm-controller-manager.davit]
    verbs: [impersonate]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  {{- include "davit.metadata" . | nindent 2 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: davit}
subjects:
  {{- include "davit.subjects" . | nindent 2 }}
{{- range prepend .Values.managerNamespaces .Release.Namespace | uniq }}
---
# The accounts that stand for tenants, and their tokens.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: davit-tokens-{{ $.Release.Namespace }}
  namespace: {{ quote . }}
  labels:
    {{- include "davit.labels" $ | nindent 4 }}
rules:
  - apiGroups: [""]
    resources: [serviceaccounts]
    verbs: [get, create, patch, delete]
  - apiGroups: [""]
    resources: [serviceaccounts/token]
    {{- with $.Values.namespaces }}
    resourceNames:
      - cnrm-controller-manager
      {{- range . }}
      - cnrm-controller-manager-{{ . }}
      {{- end }}
    {{- end }}
    verbs: [create]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: davit-tokens-{{ $.Release.Namespace }}
  namespace: {{ quote . }}
  labels:
    {{- include "davit.labels" $ | nindent 4 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: davit-tokens-{{ $.Release.Namespace }}}
subjects:
  {{- include "davit.subjects" $ | nindent 2 }}
{{- end }}

{{/* Takes the root context, a ClusterRole, an account, and the namespaces to bind it in. None means the cluster. */}}
{{- define "davit.bindings" -}}
{{- $root := index . 0 }}
{{- $role := index . 1 }}
{{- $account := index . 2 }}
{{- range index . 3 | default (list "") | uniq }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ ternary "ClusterRoleBinding" "RoleBinding" (empty .) }}
metadata:
  name: {{ $role }}
  {{- with . }}
  namespace: {{ quote . }}
  {{- end }}
  labels:
    {{- include "davit.labels" $root | nindent 4 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: {{ $role }}}
subjects:
  - {kind: ServiceAccount, name: {{ $account }}, namespace: {{ $root.Release.Namespace | quote }}}
{{- end }}
{{- end }}

{{/* Takes the root context and a policy's name. */}}
{{- define "davit.bindingEverywhere" -}}
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: {{ index . 1 }}
  labels:
    {{- include "davit.labels" (index . 0) | nindent 4 }}
spec:
  policyName: {{ index . 1 }}
  validationActions: [Deny]
{{- end }}

{{/* The policies that Davit writes itself. Those of third parties' kinds are numbered. */}}
{{- define "davit.policyNames" -}}
{{- $subjects := list "author-rights" "require-abandon" "plugins.davit.dev" "workloadidentities.davit.dev" "configconnectorcontexts.core.cnrm.cloud.google.com" }}
{{- $subjects = concat $subjects (.Files.Get "crd-names.yaml" | fromYamlArray) }}
{{- range until 256 }}
{{- $subjects = append $subjects (print "plugin-" .) }}
{{- end }}
{{- $names := list }}
{{- range $subjects }}
{{- $names = append $names (printf "davit.%s.%s" $.Release.Namespace .) }}
{{- end }}
{{- toJson $names }}
{{- end }}

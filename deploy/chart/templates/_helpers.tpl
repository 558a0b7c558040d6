{{- define "davit.selectorLabels" -}}
app.kubernetes.io/name: davit
{{- end }}

{{- define "davit.labels" -}}
{{ include "davit.selectorLabels" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
{{- end }}

{{/* A namespace holds one installation, so only cluster-scoped names need to differ. */}}
{{- define "davit.metadata" -}}
name: davit
namespace: {{ .Release.Namespace | quote }}
labels:
  {{- include "davit.labels" . | nindent 2 }}
{{- end }}

{{- define "davit.subjects" -}}
- {kind: ServiceAccount, name: davit, namespace: {{ .Release.Namespace | quote }}}
{{- end }}

{{- define "davit.resourceGroups" -}}
{{- $groups := list }}
{{- range .Files.Get "services.yaml" | fromYamlArray }}
{{- $groups = append $groups (printf "%s.cnrm.cloud.google.com" .) }}
{{- end }}
{{- concat $groups .Values.pluginGroups | uniq | toYaml }}
{{- end }}

{{/* The namespaces that are served, as a list of label requirements. */}}
{{- define "davit.scope" -}}
{{- $terms := .Values.namespaceSelector.matchExpressions | default list }}
{{- range $key, $value := .Values.namespaceSelector.matchLabels }}
{{- $terms = append $terms (dict "key" $key "operator" "In" "values" (list $value)) }}
{{- end }}
{{- with .Values.namespaces }}
{{- $terms = append $terms (dict "key" "kubernetes.io/metadata.name" "operator" "In" "values" .) }}
{{- end }}
{{- toYaml $terms }}
{{- end }}

{{/* The namespaceSelector alone, as kubectl writes it. */}}
{{- define "davit.selector" -}}
{{- $terms := list }}
{{- range include "davit.scope" (dict "Values" (omit .Values "namespaces")) | fromYamlArray }}
{{- if has .operator (list "In" "NotIn") }}
{{- if not .values }}{{ fail (printf "namespaceSelector: %s %s needs values" .key .operator) }}{{ end }}
{{- $terms = append $terms (printf "%s %s (%s)" .key (lower .operator) (join "," .values)) }}
{{- else }}
{{- $terms = append $terms (printf "%s%s" (ternary "" "!" (eq .operator "Exists")) .key) }}
{{- end }}
{{- end }}
{{- join "," $terms }}
{{- end }}

{{/* Config Connector's managers depend on its cnrm-admin, so that name is taken only where it is seen to be free. */}}
{{- define "davit.userRolePrefix" -}}
{{- $held := lookup "rbac.authorization.k8s.io/v1" "ClusterRole" "" "cnrm-admin" }}
{{- $isOurs := eq (dig "metadata" "annotations" "meta.helm.sh/release-namespace" "" $held) .Release.Namespace }}
{{- $isFree := and (not $held) (lookup "rbac.authorization.k8s.io/v1" "ClusterRole" "" "admin") }}
{{- .Values.rbac.userRolePrefix | default (ternary "cnrm" "davit" (not (empty (or $isOurs $isFree)))) }}
{{- end }}

{{/* Takes the root context and a policy's name. */}}
{{- define "davit.policyBinding" -}}
{{- $root := index . 0 }}
{{- $exempt := dict "key" "davit.dev/exempt-from-policies" "operator" "NotIn" "values" (list "true") -}}
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: {{ index . 1 }}
  labels:
    {{- include "davit.labels" $root | nindent 4 }}
spec:
  policyName: {{ index . 1 }}
  validationActions: [Deny]
  matchResources:
    namespaceSelector:
      matchExpressions:
        {{- append (include "davit.scope" $root | fromYamlArray) $exempt | toYaml | nindent 8 }}
{{- end }}

{{/* An object from before a policy can still be annotated, reconciled and deleted. */}}
{{- define "davit.policyConditions" -}}
- name: spec-is-new
  expression: oldObject == null || dyn(object).?spec.orValue({}) != dyn(oldObject).?spec.orValue({})
- name: not-the-controller
  expression: >-
    request.userInfo.username != 'system:serviceaccount:{{ .Release.Namespace }}:davit'
    || dyn(request).?options.?fieldManager.orValue('') != 'cnrm-controller-manager'
- name: not-a-manager
  expression: >-
    !request.userInfo.username.matches('^system:serviceaccount:({{ concat (list "cnrm-system" .Release.Namespace) .Values.managerNamespaces | uniq | join "|" }}):cnrm-controller-manager')
{{- end }}

{{- if .Values.networkPolicy.enabled }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "davit.metadata" . | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "davit.selectorLabels" . | nindent 6 }}
  policyTypes: [Ingress, Egress]
  ingress:
    - ports: [{port: metrics}]
      {{- with .Values.networkPolicy.metricsFrom }}
      from:
        {{- toYaml . | nindent 8 }}
      {{- end }}
  egress:
    - ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
    # Google, registries and the API server, whose addresses differ by cluster.
    - ports: [{port: 443}, {port: 6443}]
    # GKE's metadata server, with Dataplane V2 and without.
    - to: [{ipBlock: {cidr: 169.254.169.254/32}}]
      ports: [{port: 80}, {port: 8080}]
    - to: [{ipBlock: {cidr: 169.254.169.252/32}}]
      ports: [{port: 987}, {port: 988}]
    {{- with .Values.networkPolicy.extraEgress }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
{{- end }}

version: "2"
linters:
  default: standard # errcheck, govet, ineffassign, staticcheck, unused
  enable:
    - misspell
    - nolintlint
    - unconvert
  settings:
    staticcheck:
      checks: [all, -QF1001, -QF1008]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0

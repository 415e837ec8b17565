# require_serial keeps the files of a package in one run.
- id: precisionvet
  name: precisionvet
  description: Find Go code that silently changes a value.
  entry: precisionvet hook run
  language: golang
  files: '\.go$|(^|/)precisionvet\.toml$'
  require_serial: true
- id: precisionvet-fix
  name: precisionvet -fix
  description: Apply the safe fixes, and report what is left.
  entry: precisionvet hook run -fix
  language: golang
  files: '\.go$|(^|/)precisionvet\.toml$'
  require_serial: true
